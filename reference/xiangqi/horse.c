#include "pieces.h"

/* The horse moves one point along a line, which must be empty, and then one diagonally outward. */
XqRule xq_horse_refusal(const XqBoard *board, XqPoint from, XqPoint to)
{
    XqOffset jump = xq_offset(from, to);
    if (abs(jump.files * jump.ranks) != 2)
        return XQ_RULE_HORSE_STEP;

    XqPoint leg = xq_shifted(from, jump.files / 2, jump.ranks / 2);
    if (xq_is_occupied(board, leg))
        return XQ_RULE_HORSE_LEG;

    return XQ_RULE_NONE;
}
