/* Which piece an algebraic text means, and when it must name the origin. */
#include "algebraic.h"

#include "board.h"

/* Whether the piece on a point is the mover's and is as the text says.
 * Decides: algebraic.move algebraic.origin */
static bool fits(const XqPosition *position, XqPoint point, const XqAlgebraic *said)
{
    const XqBoard *board = &position->board;
    return xq_side_at(board, point) == position->turn &&
           said->kind == xq_piece_at(board, point).kind &&
           (said->from.file == XQ_UNSAID || said->from.file == point.file) &&
           (said->from.rank == XQ_UNSAID || said->from.rank == point.rank);
}

/* The number of legal moves that a text fits, and the last of them. A piece that is blocked or
 * pinned, or that stands between the generals, has no such move.
 * Decides: algebraic.rival */
static int count_legal(const XqProfile *profile, const XqPosition *position,
                       const XqAlgebraic *said, XqMove *last)
{
    int count = 0;
    for (int n = 0; n < XQ_POINTS; n++) {
        const XqMove move = {xq_nth_point(n), said->to};
        if (fits(position, move.from, said) &&
            xq_move_refusal(profile, position, move) == XQ_RULE_NONE) {
            *last = move;
            count++;
        }
    }
    return count;
}

/* The first of these that fits no other legal move: no origin, the file, the rank, both.
 * Decides: algebraic.origin */
XqAlgebraic xq_algebraic_of(const XqProfile *profile, const XqPosition *position, XqMove move)
{
    const XqPoint origins[] = {{XQ_UNSAID, XQ_UNSAID},
                               {move.from.file, XQ_UNSAID},
                               {XQ_UNSAID, move.from.rank},
                               move.from};
    const XqPoint *origin = origins;
    XqAlgebraic said = {(XqKind)xq_piece_at(&position->board, move.from).kind, *origin, move.to};
    while (count_legal(profile, position, &said, &(XqMove){0}) > 1)
        said.from = *++origin;
    return said;
}

/* How near a refused move comes to being legal. */
static int nearness(XqRule refusal)
{
    switch (refusal) {
    case XQ_RULE_ADVISOR_STEP:
    case XQ_RULE_ELEPHANT_STEP:
    case XQ_RULE_HORSE_STEP:
    case XQ_RULE_ROOK_LINE:
    case XQ_RULE_CANNON_LINE:
    case XQ_RULE_PAWN_STEP:
        return 1;
    case XQ_RULE_GENERAL_FACING:
    case XQ_RULE_CHECK_EXPOSED:
    case XQ_RULE_CHECK_UNANSWERED:
        return 3;
    default:
        return 2;
    }
}

/* Of the pieces that fit a text with no legal move, the one that comes nearest is meant. */
static XqReading find_illegal(const XqProfile *profile, const XqPosition *position,
                              const XqAlgebraic *said, XqMove *meant)
{
    int nearest = 0;
    for (int n = 0; n < XQ_POINTS; n++) {
        const XqMove move = {xq_nth_point(n), said->to};
        const int near = fits(position, move.from, said)
                             ? nearness(xq_move_refusal(profile, position, move))
                             : 0;
        if (near > nearest) {
            nearest = near;
            *meant = move;
        }
    }
    return nearest > 0 ? XQ_READING_ILLEGAL : XQ_READING_NO_PIECE;
}

/* Decides: algebraic.origin */
XqReading xq_algebraic_find(const XqProfile *profile, const XqPosition *position,
                            const XqAlgebraic *said, XqMove *move)
{
    const int count = count_legal(profile, position, said, move);
    if (count == 0)
        return find_illegal(profile, position, said, move);
    return count == 1 ? XQ_READING_LEGAL : XQ_READING_AMBIGUOUS;
}
