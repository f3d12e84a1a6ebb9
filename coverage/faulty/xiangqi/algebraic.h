/* Algebraic notation, in the program's dialect. */
#ifndef FAULTY_XIANGQI_ALGEBRAIC_H
#define FAULTY_XIANGQI_ALGEBRAIC_H

#include "text.h"

/* The move must be legal. */
void print_algebraic(const Dialect *dialect, Board *board, Move move);

/* False unless the text means exactly one move. */
bool read_algebraic(const Dialect *dialect, Board *board, const char *text, Move *move);

#endif
