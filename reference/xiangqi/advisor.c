#include "pieces.h"

/* The advisor moves one point diagonally, within its palace. */
XqRule xq_advisor_refusal(const XqBoard *board, XqPoint from, XqPoint to)
{
    XqOffset step = xq_offset(from, to);
    if (abs(step.files) != 1 || abs(step.ranks) != 1)
        return XQ_RULE_ADVISOR_STEP;

    if (!xq_is_in_palace(xq_side_at(board, from), to))
        return XQ_RULE_ADVISOR_PALACE;

    return XQ_RULE_NONE;
}
