#include "pieces.h"

/* The cannon moves as the rook does, but takes only by jumping exactly one piece, its screen. */
XqRule xq_cannon_refusal(const XqBoard *board, XqPoint from, XqPoint to)
{
    if (!xq_is_in_line(from, to))
        return XQ_RULE_CANNON_LINE;

    if (!xq_is_occupied(board, to) && xq_pieces_between(board, from, to) != 0)
        return XQ_RULE_CANNON_PATH;

    XqSide enemy = xq_opponent(xq_side_at(board, from));
    if (xq_is_held_by(board, to, enemy) && xq_pieces_between(board, from, to) != 1)
        return XQ_RULE_CANNON_SCREEN;

    return XQ_RULE_NONE;
}
