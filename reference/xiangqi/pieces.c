/* Which rule each kind of piece follows. */
#include "pieces.h"

#include "facing.h"

static XqRule (*const refusals[])(const XqBoard *, XqPoint, XqPoint) = {
    [XQ_GENERAL] = xq_general_refusal,   [XQ_ADVISOR] = xq_advisor_refusal,
    [XQ_ELEPHANT] = xq_elephant_refusal, [XQ_HORSE] = xq_horse_refusal,
    [XQ_ROOK] = xq_rook_refusal,         [XQ_CANNON] = xq_cannon_refusal,
    [XQ_PAWN] = xq_pawn_refusal,
};

/* Decides: general.facing */
XqRule xq_piece_refusal(const XqProfile *profile, const XqBoard *board, XqPoint from, XqPoint to)
{
    if (xq_facing_option(profile) == XQ_FACING_CAPTURE && xq_are_facing_generals(board, from, to))
        return XQ_RULE_NONE;
    return refusals[xq_piece_at(board, from).kind](board, from, to);
}
