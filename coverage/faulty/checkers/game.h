/* A game as its players see it: moves listed, judged, played and taken back. */
#ifndef FAULTY_CHECKERS_GAME_H
#define FAULTY_CHECKERS_GAME_H

#include "board.h"

enum {
    MAX_PLIES = 10000,
    MAX_PATH = 128,
    MAX_MOVES = 2 * HOLES * HOLES,
    PASS = -1 /* at both ends of a move */
};

typedef struct {
    short from;
    short to;
} Move;

/* No cell for a pass, the two ends, or the start and every landing. */
typedef struct {
    int cells[MAX_PATH];
    int count;
} Path;

typedef struct {
    Move moves[MAX_MOVES];
    int count;
} MoveList;

typedef struct {
    Move move;
    int player;
    int finished_before;
} Ply;

typedef struct {
    Board board;
    Ply plies[MAX_PLIES];
    int count;
} Game;

void game_begin(Game *game, const Board *board);

void list_moves(const Board *board, MoveList *list);

/* NULL for a legal move. Otherwise the rule that refuses it, or "" where the search does not tell.
 */
const char *refusal_of(const Board *board, const Path *path);

/* False if the move is refused or the history is full. */
bool game_play(Game *game, const Path *path);

/* The game must have that many plies. */
void game_undo(Game *game, int plies);

unsigned long long perft(const Board *board, int depth);

#endif
