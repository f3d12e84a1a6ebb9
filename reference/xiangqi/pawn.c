#include "pieces.h"

/* The pawn moves one point forward and, once across the river, sideways too. It never retreats. */
XqRule xq_pawn_refusal(const XqBoard *board, XqPoint from, XqPoint to)
{
    XqOffset step = xq_offset(from, to);
    if (abs(step.files) + abs(step.ranks) != 1)
        return XQ_RULE_PAWN_STEP;

    XqSide side = xq_side_at(board, from);
    if (xq_own_rank(side, to) < xq_own_rank(side, from))
        return XQ_RULE_PAWN_BACKWARD;

    if (step.files != 0 && !xq_is_across_river(side, from))
        return XQ_RULE_PAWN_RIVER;

    return XQ_RULE_NONE;
}
