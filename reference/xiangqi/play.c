/* What a move does to the position. */
#include "board.h"

/* The piece replaces whatever stood on its destination.
 * Decides: move.capture */
static XqPiece move_piece(XqBoard *board, XqMove move)
{
    XqPiece taken = xq_piece_at(board, move.to);
    xq_put(board, move.to, xq_piece_at(board, move.from));
    xq_put(board, move.from, (XqPiece){0});
    return taken;
}

XqPiece xq_position_play(XqPosition *position, XqMove move)
{
    XqPiece taken = move_piece(&position->board, move);
    position->general_taken = taken.kind == XQ_GENERAL; /* Decides: end.general-captured */

    position->quiet_plies = taken.kind == XQ_EMPTY ? position->quiet_plies + 1 : 0;
    position->move_number += position->turn == XQ_BLACK;

    position->turn = xq_opponent(position->turn); /* Decides: history.play */
    return taken;
}
