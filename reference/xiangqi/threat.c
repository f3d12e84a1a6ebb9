/* Whether one piece threatens another, in the sense of the rules against a perpetual chase. */
#include "board.h"
#include "pieces.h"
#include "play.h"
#include "tournament.h"

/* Whether the piece on `from` could legally take the one on `to`, were it its turn.
 * Decides: repetition.chase */
static bool can_take(const XqBoard *board, XqPoint from, XqPoint to)
{
    XqPosition position = {.board = *board, .turn = xq_side_at(board, from)};
    return xq_move_refusal(&xq_standard, &position, (XqMove){from, to}) == XQ_RULE_NONE;
}

/* A piece is protected if, once it has really been taken, some legal move takes back.
 * Decides: repetition.chase */
static bool is_protected(const XqBoard *board, XqPoint attacker, XqPoint victim)
{
    XqPosition after = {.board = *board, .turn = xq_side_at(board, attacker)};
    xq_make_move(&after, (XqMove){attacker, victim});
    for (int n = 0; n < XQ_POINTS; n++) {
        if (xq_move_refusal(&xq_standard, &after, (XqMove){xq_nth_point(n), victim}) ==
            XQ_RULE_NONE)
            return true;
    }
    return false;
}

/* Decides: repetition.chase */
static bool is_worth_more(XqKind victim, XqKind attacker)
{
    if (attacker == XQ_HORSE || attacker == XQ_CANNON)
        return victim == XQ_ROOK;
    return attacker != XQ_ROOK && victim != XQ_PAWN;
}

/* Decides: repetition.chase */
XqAttack xq_attack(const XqBoard *board, XqPoint attacker, XqPoint victim)
{
    XqKind attacker_is = (XqKind)xq_piece_at(board, attacker).kind;
    XqKind victim_is = (XqKind)xq_piece_at(board, victim).kind;
    if (victim_is == XQ_GENERAL || !can_take(board, attacker, victim))
        return XQ_ATTACK_NONE;
    if (attacker_is == XQ_GENERAL || attacker_is == XQ_PAWN)
        return XQ_ATTACK_BY_GENERAL_OR_PAWN;
    if (victim_is == XQ_PAWN && !xq_is_across_river(xq_side_at(board, victim), victim))
        return XQ_ATTACK_ON_PAWN_AT_HOME;
    if (attacker_is == victim_is && can_take(board, victim, attacker))
        return XQ_ATTACK_OFFERS_EXCHANGE;
    if (!is_protected(board, attacker, victim))
        return XQ_THREAT_TO_UNPROTECTED;
    return is_worth_more(victim_is, attacker_is) ? XQ_THREAT_TO_STRONGER : XQ_ATTACK_ON_PROTECTED;
}

/* Decides: repetition.chase */
bool xq_is_threat(XqAttack attack)
{
    return attack == XQ_THREAT_TO_UNPROTECTED || attack == XQ_THREAT_TO_STRONGER;
}

/* Decides: repetition.chase */
XqNovelty xq_threat_made(const XqPosition *before, XqMove move, XqPoint attacker, XqPoint victim)
{
    XqPosition after = *before;
    xq_make_move(&after, move);
    if (!xq_is_held_by(&before->board, attacker, before->turn) ||
        !xq_is_threat(xq_attack(&after.board, xq_point_after(attacker, move), victim)))
        return XQ_NO_NEW_THREAT;
    if (xq_piece_refusal(&xq_standard, &before->board, attacker, victim) != XQ_RULE_NONE)
        return XQ_DIRECT_THREAT;
    return xq_is_threat(xq_attack(&before->board, attacker, victim)) ? XQ_NO_NEW_THREAT
                                                                     : XQ_INDIRECT_THREAT;
}
