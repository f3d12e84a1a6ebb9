/* Where one marble can go. */
#ifndef FAULTY_CHECKERS_MARBLE_H
#define FAULTY_CHECKERS_MARBLE_H

#include "board.h"

typedef struct {
    int cells[HOLES];
    int count;
    bool is_met_twice[CELLS];
} Ends;

/* Each cell in which the marble on `from` may end a move, once. */
void find_ends(const Board *board, int from, Ends *ends);

/* Whether the marble on the first cell may hop to each of the others in turn. Whether it may stop
 * in the last is for find_ends to say. */
bool is_chain(const Board *board, const int *cells, int count);

#endif
