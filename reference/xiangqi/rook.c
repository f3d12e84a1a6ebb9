#include "pieces.h"

/* The rook moves any distance along a line, over empty points. */
XqRule xq_rook_refusal(const XqBoard *board, XqPoint from, XqPoint to)
{
    if (!xq_is_in_line(from, to))
        return XQ_RULE_ROOK_LINE;

    if (xq_pieces_between(board, from, to) != 0)
        return XQ_RULE_ROOK_PATH;

    return XQ_RULE_NONE;
}
