#include "pieces.h"

/* The elephant moves two points diagonally, over an empty point, on its own side of the river. */
XqRule xq_elephant_refusal(const XqBoard *board, XqPoint from, XqPoint to)
{
    XqOffset step = xq_offset(from, to);
    if (abs(step.files) != 2 || abs(step.ranks) != 2)
        return XQ_RULE_ELEPHANT_STEP;

    if (xq_is_across_river(xq_side_at(board, from), to))
        return XQ_RULE_ELEPHANT_RIVER;

    XqPoint eye = xq_shifted(from, step.files / 2, step.ranks / 2);
    if (xq_is_occupied(board, eye))
        return XQ_RULE_ELEPHANT_EYE;

    return XQ_RULE_NONE;
}
