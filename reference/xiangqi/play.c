#include "play.h"

XqPiece xq_make_move(XqPosition *position, XqMove move)
{
    XqBoard *board = &position->board;

    /* The piece replaces whatever stood on its destination.
     * Decides: move.capture */
    XqPiece taken = xq_piece_at(board, move.to);
    xq_put(board, move.to, xq_piece_at(board, move.from));

    /* Decides: end.general-captured */
    position->general_taken = taken.kind == XQ_GENERAL;

    /* Decides: history.play */
    xq_put(board, move.from, (XqPiece){.kind = XQ_EMPTY});
    position->turn = xq_opponent(position->turn);
    return taken;
}

/* Decides: history.undo */
void xq_take_back(XqPosition *position, XqMove move, XqPiece taken)
{
    XqBoard *board = &position->board;
    xq_put(board, move.from, xq_piece_at(board, move.to));
    xq_put(board, move.to, taken);
    position->turn = xq_opponent(position->turn);
}
