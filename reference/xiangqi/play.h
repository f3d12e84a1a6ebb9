/* What a move does to the board and the turn. The counters are position.c's. */
#ifndef QIREF_XIANGQI_PLAY_H
#define QIREF_XIANGQI_PLAY_H

#include "board.h"

/* Returns what the move took. */
XqPiece xq_make_move(XqPosition *position, XqMove move);

void xq_take_back(XqPosition *position, XqMove move, XqPiece taken);

#endif
