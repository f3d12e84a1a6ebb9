/* Whether a position could occur. */
#include "facing.h"

/* Decides: position.army */
static int count_pieces(const XqBoard *board, XqSide side, XqKind kind)
{
    int count = 0;
    for (int rank = 0; rank < XQ_RANKS; rank++) {
        for (int file = 0; file < XQ_FILES; file++) {
            XqPiece piece = xq_piece_at(board, (XqPoint){file, rank});
            count += piece.kind == kind && piece.side == side;
        }
    }
    return count;
}

/* One general, and no more of any other kind than at the opening.
 * Decides: position.army */
static bool has_possible_army(const XqBoard *board, XqSide side)
{
    for (XqKind kind = XQ_ADVISOR; kind <= XQ_PAWN; kind++) {
        if (count_pieces(board, side, kind) > (kind == XQ_PAWN ? 5 : 2))
            return false;
    }
    return count_pieces(board, side, XQ_GENERAL) == 1;
}

/* Before the river a pawn keeps to its file, on the point where it starts or the next. So it is
 * alone there.
 * Decides: position.points */
static bool can_pawn_reach(const XqBoard *board, XqSide side, XqPoint point)
{
    if (xq_is_across_river(side, point))
        return true;
    int rank = xq_own_rank(side, point);
    XqPiece ahead = xq_piece_at(board, xq_shifted(point, 0, side == XQ_RED ? 1 : -1));
    bool doubled = rank == 3 && ahead.kind == XQ_PAWN && ahead.side == side;
    return point.file % 2 == 0 && rank >= 3 && !doubled;
}

/* Whether the piece on the point could have got there from the opening.
 * Decides: position.points */
static bool can_reach(const XqBoard *board, XqPoint point)
{
    XqSide side = xq_side_at(board, point);
    int rank = xq_own_rank(side, point);
    switch (xq_piece_at(board, point).kind) {
    case XQ_GENERAL:
        return xq_is_in_palace(side, point);
    case XQ_ADVISOR: /* the palace's corners and centre */
        return xq_is_in_palace(side, point) && (point.file + rank) % 2 == 1;
    case XQ_ELEPHANT: /* c0, g0, a2, e2, i2, c4 and g4 */
        return !xq_is_across_river(side, point) && rank % 2 == 0 && (point.file + rank) % 4 == 2;
    case XQ_PAWN:
        return can_pawn_reach(board, side, point);
    default:
        return true;
    }
}

XqRule xq_position_refusal(const XqProfile *profile, const XqPosition *position)
{
    const XqBoard *board = &position->board;

    if (!has_possible_army(board, XQ_RED) || !has_possible_army(board, XQ_BLACK))
        return XQ_RULE_POSITION_ARMY;

    for (int rank = 0; rank < XQ_RANKS; rank++) {
        for (int file = 0; file < XQ_FILES; file++) {
            if (!can_reach(board, (XqPoint){file, rank}))
                return XQ_RULE_POSITION_POINTS;
        }
    }

    if (xq_has_forbidden_facing(profile, board))
        return XQ_RULE_POSITION_FACING;

    XqSide waiting = xq_opponent(position->turn);
    if (profile->name != XQ_KING_CAPTURE && xq_is_in_check(profile, board, waiting))
        return XQ_RULE_POSITION_CHECK;

    return XQ_RULE_NONE;
}
