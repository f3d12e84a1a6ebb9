/* The move that an algebraic text means, legal or not. */
#include "algebraic.h"
#include "pieces.h"

/* How far a move is from being legal. A piece that cannot move that way at all is further than one
 * that is blocked, and that further than one that is only pinned. The length breaks a tie. */
static int distance_from_legal(const XqProfile *profile, const XqBoard *board, XqMove move)
{
    XqBoard bare = {0};
    xq_put(&bare, move.from, xq_piece_at(board, move.from));
    const int refusals = (xq_piece_refusal(profile, &bare, move.from, move.to) != XQ_RULE_NONE) +
                         (xq_piece_refusal(profile, board, move.from, move.to) != XQ_RULE_NONE);
    const XqOffset offset = xq_offset(move.from, move.to);
    return refusals * XQ_POINTS + abs(offset.files) + abs(offset.ranks);
}

/* Of the pieces that fit a text with no legal move, the one that comes nearest is meant. */
static XqReading find_illegal(const XqProfile *profile, const XqPosition *position,
                              const XqAlgebraic *said, XqMove *meant)
{
    const XqBoard *board = &position->board;
    XqReading reading = XQ_READING_NO_PIECE;
    for (int n = 0; n < XQ_POINTS; n++) {
        const XqMove move = {xq_nth_point(n), said->to};
        if (!xq_is_held_by(board, move.from, position->turn) ||
            !xq_algebraic_fits(position, move.from, said))
            continue;
        if (reading == XQ_READING_NO_PIECE ||
            distance_from_legal(profile, board, move) < distance_from_legal(profile, board, *meant))
            *meant = move;
        reading = XQ_READING_ILLEGAL;
    }
    return reading;
}

XqReading xq_algebraic_find(const XqProfile *profile, const XqPosition *position, XqAlgebraic said,
                            XqMove *move)
{
    said = xq_algebraic_completed(profile, position, said);
    const int count = xq_algebraic_count(profile, position, &said, move);
    if (count == 0)
        return find_illegal(profile, position, &said, move);
    return count == 1 ? XQ_READING_LEGAL : XQ_READING_AMBIGUOUS;
}
