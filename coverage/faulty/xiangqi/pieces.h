/* A move generator for each piece. It knows nothing of the turn or of check. */
#ifndef FAULTY_XIANGQI_PIECES_H
#define FAULTY_XIANGQI_PIECES_H

#include "board.h"

/* The id of the rule that refuses a move, or NULL if none does. */
typedef const char *Refusal;

enum {
    MAX_TARGETS = 32
};

typedef struct {
    Point points[MAX_TARGETS];
    int count;
} Targets;

/* Where on the board the piece on `from` may go. */
void piece_targets(const Board *board, Point from, Targets *targets);

/* Why the generator passes over a move of the piece on move.from. The edge of the board is the
 * caller's to test. */
Refusal piece_refusal(const Board *board, Move move);

#endif
