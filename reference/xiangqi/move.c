/* Whether a move is legal: the rules that hold for every piece, around the piece's own. */
#include "facing.h"
#include "pieces.h"
#include "play.h"

/* What the move would do to the mover's own general. */
static XqRule safety_refusal(const XqProfile *profile, const XqPosition *position, XqMove move)
{
    XqPosition after = *position;
    xq_make_move(&after, move);

    if (xq_has_forbidden_facing(profile, &after.board))
        return XQ_RULE_GENERAL_FACING;

    /* Decides: check.exposed check.unanswered */
    if (profile->name == XQ_KING_CAPTURE || !xq_is_in_check(profile, &after.board, position->turn))
        return XQ_RULE_NONE;

    bool was_in_check = xq_is_in_check(profile, &position->board, position->turn);
    return was_in_check ? XQ_RULE_CHECK_UNANSWERED : XQ_RULE_CHECK_EXPOSED;
}

XqRule xq_move_refusal(const XqProfile *profile, const XqPosition *position, XqMove move)
{
    const XqBoard *board = &position->board;

    if (position->general_taken)
        return XQ_RULE_END_GENERAL_CAPTURED;

    if (!xq_is_on_board(move.from) || !xq_is_on_board(move.to))
        return XQ_RULE_BOARD_BOUNDS;

    if (!xq_is_held_by(board, move.from, position->turn))
        return XQ_RULE_TURN_ORDER;

    XqRule broken = xq_piece_refusal(profile, board, move.from, move.to);
    if (broken != XQ_RULE_NONE)
        return broken;

    if (xq_is_held_by(board, move.to, position->turn))
        return XQ_RULE_MOVE_OWN_PIECE;

    return safety_refusal(profile, position, move);
}
