#include "outcome.h"

/* Decides: end.general-captured end.checkmate end.stalemate */
static XqOutcome loss(XqSide loser, XqRule reason)
{
    return (XqOutcome){loser == XQ_RED ? XQ_BLACK_WINS : XQ_RED_WINS, reason};
}

/* The side to move has lost if its general has been taken, or if it has no legal move. */
XqOutcome xq_position_outcome(const XqProfile *profile, const XqPosition *position)
{
    XqSide side = position->turn;

    XqPoint general;
    if (!xq_find_general(&position->board, side, &general))
        return loss(side, XQ_RULE_END_GENERAL_CAPTURED);

    /* Decides: end.checkmate end.stalemate */
    XqMoveList list;
    xq_legal_moves(profile, position, &list);
    if (list.count != 0)
        return (XqOutcome){XQ_ONGOING, XQ_RULE_NONE};

    bool in_check = xq_is_in_check(profile, &position->board, side);
    return loss(side, in_check ? XQ_RULE_END_CHECKMATE : XQ_RULE_END_STALEMATE);
}
