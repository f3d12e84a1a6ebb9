/* Who has finished, who has won, and whose turn comes next. */
#ifndef FAULTY_CHECKERS_PLAYERS_H
#define FAULTY_CHECKERS_PLAYERS_H

#include "board.h"

enum {
    DRAW = CORNERS + 1
};

typedef struct {
    int winner;       /* or DRAW; 0 while the game goes on */
    const char *rule; /* NULL while it does */
} Result;

/* Ranks those who have newly finished. `mover` is 0 for a position that was given. */
void note_finishers(Board *board, int mover);

bool has_finished(const Board *board, int player);
Result result_of(const Board *board);

/* The seat after the player's, whether or not it has finished. */
int next_seat(const Board *board, int player);

void pass_turn(Board *board);

#endif
