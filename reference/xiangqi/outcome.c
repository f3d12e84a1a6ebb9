/* How a game ends. */
#include "game.h"

/* Decides: end.general-captured end.checkmate end.stalemate */
static XqOutcome loss(XqSide loser, XqRule reason)
{
    return (XqOutcome){loser == XQ_RED ? XQ_BLACK_WINS : XQ_RED_WINS, reason};
}

static bool has_general(const XqBoard *board, XqSide side)
{
    XqPoint general;
    return xq_find_general(board, side, &general);
}

/* For a side to move that has no general. It has lost when the last move took it, or when the game
 * starts as such a move would leave it. Otherwise the board is a sketch, made to try some other
 * piece, and there is no general to lose.
 * Decides: end.general-captured */
static bool has_lost_general(const XqGame *game)
{
    const XqPosition *position = &game->position;
    return position->general_taken ||
           (game->plies == 0 && has_general(&position->board, xq_opponent(position->turn)));
}

XqOutcome xq_game_outcome(const XqGame *game)
{
    const XqOutcome ongoing = {XQ_ONGOING, XQ_RULE_NONE};
    const XqPosition *position = &game->position;
    XqSide side = position->turn;

    if (!has_general(&position->board, side))
        return has_lost_general(game) ? loss(side, XQ_RULE_END_GENERAL_CAPTURED) : ongoing;

    XqMoveList list;
    xq_legal_moves(&game->profile, position, &list);
    if (list.count != 0)
        return ongoing;
    bool in_check = xq_is_in_check(&game->profile, &position->board, side);
    return loss(side, in_check ? XQ_RULE_END_CHECKMATE : XQ_RULE_END_STALEMATE);
}
