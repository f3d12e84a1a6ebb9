/* Whether a position could occur. */
#ifndef FAULTY_XIANGQI_VALIDITY_H
#define FAULTY_XIANGQI_VALIDITY_H

#include "board.h"

bool is_valid(const Board *board);

#endif
