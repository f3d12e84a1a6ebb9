#include "pieces.h"

/* The general moves one point along a line, within its palace. */
XqRule xq_general_refusal(const XqBoard *board, XqPoint from, XqPoint to)
{
    XqOffset step = xq_offset(from, to);
    if (abs(step.files) + abs(step.ranks) != 1)
        return XQ_RULE_GENERAL_STEP;

    if (!xq_is_in_palace(xq_side_at(board, from), to))
        return XQ_RULE_GENERAL_PALACE;

    return XQ_RULE_NONE;
}
