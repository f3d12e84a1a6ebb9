/* Whether a position could occur. */
#ifndef FAULTY_XIANGQI_VALIDITY_H
#define FAULTY_XIANGQI_VALIDITY_H

#include "text.h"

bool is_valid(const Board *board);

/* Whether a FEN is well formed, as a validator with the faults that are on sees it. */
bool passes_syntax_check(const Dialect *dialect, const char *fen);

#endif
