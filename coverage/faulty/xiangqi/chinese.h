/* Writing and reading Chinese notation. */
#ifndef FAULTY_XIANGQI_CHINESE_H
#define FAULTY_XIANGQI_CHINESE_H

#include "board.h"

/* The move must be legal. */
void print_chinese(const Board *board, Move move);

/* False unless the text fits exactly one legal move. */
bool read_chinese(Board *board, const char *text, Move *move);

#endif
