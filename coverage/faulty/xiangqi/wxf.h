/* Writing WXF notation. */
#ifndef FAULTY_XIANGQI_WXF_H
#define FAULTY_XIANGQI_WXF_H

#include "board.h"

/* The move must be legal. */
void print_wxf(const Board *board, Move move);

#endif
