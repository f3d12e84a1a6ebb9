/* Whether a position could occur. */
#ifndef FAULTY_CHECKERS_VALIDITY_H
#define FAULTY_CHECKERS_VALIDITY_H

#include "board.h"

bool is_valid(const Board *board);

#endif
