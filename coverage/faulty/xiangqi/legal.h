/* Legal moves: the generator's, less those that the turn, facing or check forbids. Each function
 * tries moves on the board and leaves it as it was. */
#ifndef FAULTY_XIANGQI_LEGAL_H
#define FAULTY_XIANGQI_LEGAL_H

#include "pieces.h"

enum {
    MAX_MOVES = FILES * RANKS * MAX_TARGETS
};

typedef struct {
    Move moves[MAX_MOVES];
    int count;
} MoveList;

/* Either point may be off the board. */
Refusal move_refusal(Board *board, Move move);

void legal_moves(Board *board, MoveList *list);
unsigned long long perft(Board *board, int depth);

#endif
