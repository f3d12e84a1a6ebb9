/* The board's areas and lines. */
#include "board.h"

/* Decides: board.bounds */
bool xq_is_on_board(XqPoint point)
{
    return point.file >= 0 && point.file < XQ_FILES && point.rank >= 0 && point.rank < XQ_RANKS;
}

/* A palace is files d to f of a side's first three ranks.
 * Decides: general.palace advisor.palace */
bool xq_is_in_palace(XqSide side, XqPoint point)
{
    return point.file >= 3 && point.file <= 5 && xq_own_rank(side, point) <= 2;
}

/* Each side has five ranks on its own side of the river.
 * Decides: elephant.river pawn.river */
bool xq_is_across_river(XqSide side, XqPoint point)
{
    return xq_own_rank(side, point) >= 5;
}

/* Decides: rook.line cannon.line */
bool xq_is_in_line(XqPoint from, XqPoint to)
{
    return (from.file == to.file) != (from.rank == to.rank);
}

/* Decides: rook.path cannon.path cannon.screen */
int xq_pieces_between(const XqBoard *board, XqPoint from, XqPoint to)
{
    XqOffset line = xq_offset(from, to);
    int length = abs(line.files + line.ranks);
    XqOffset step = {line.files / length, line.ranks / length};
    int pieces = 0;
    for (int n = 1; n < length; n++)
        pieces += xq_is_occupied(board, xq_shifted(from, n * step.files, n * step.ranks));
    return pieces;
}

bool xq_find_general(const XqBoard *board, XqSide side, XqPoint *point)
{
    for (int n = 0; n < XQ_RANKS; n++) {
        int rank = side == XQ_RED ? n : XQ_RANKS - 1 - n; /* from its own back rank: found sooner */
        for (int file = 0; file < XQ_FILES; file++) {
            *point = (XqPoint){file, rank};
            if (xq_piece_at(board, *point).kind == XQ_GENERAL && xq_side_at(board, *point) == side)
                return true;
        }
    }
    return false;
}
