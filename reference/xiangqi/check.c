#include "pieces.h"

/* A general is in check when some enemy piece could move to its point.
 * Decides: check.detect */
bool xq_is_in_check(const XqProfile *profile, const XqBoard *board, XqSide side)
{
    XqPoint general;
    if (!xq_find_general(board, side, &general))
        return false;

    for (int rank = 0; rank < XQ_RANKS; rank++) {
        for (int file = 0; file < XQ_FILES; file++) {
            XqPoint attacker = {file, rank};
            if (xq_is_held_by(board, attacker, xq_opponent(side)) &&
                xq_piece_refusal(profile, board, attacker, general) == XQ_RULE_NONE)
                return true;
        }
    }
    return false;
}
