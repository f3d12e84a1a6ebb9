/* A game as its players see it: moves played and taken back, and the result. */
#ifndef FAULTY_XIANGQI_GAME_H
#define FAULTY_XIANGQI_GAME_H

#include "legal.h"

enum {
    MAX_PLIES = 10000
};

typedef struct {
    Move move;
    int captured;
} Ply;

/* The options of the tournament profile; all zero under the others. */
typedef struct {
    bool is_on;
    int repeats, move_limit, checks_in_a_row; /* 0 for none */
    int checks_counted;
    bool may_chase, may_check, ignores_counter;
    bool never_draws_by_material, draws_only_after_capture;
} Tournament;

typedef struct {
    Board board;
    Tournament tournament;
    Ply plies[MAX_PLIES];
    int count;
    bool is_object; /* it refuses every move once its own result says that it is over */
} Game;

typedef struct {
    const char *word; /* "ongoing", "draw", "red" or "black" */
    const char *rule; /* NULL while the game goes on */
} Result;

void game_begin(Game *game, const Board *board);

/* The rule that has ended the game so that no move may follow, or NULL. */
Refusal game_ending(Game *game);

Refusal game_refusal(Game *game, Move move);

/* Plays a move within the board. False if it is refused or the history is full. */
bool game_play(Game *game, Move move);

/* The game must have that many plies. */
void game_undo(Game *game, int plies);

Result game_result(Game *game);

#endif
