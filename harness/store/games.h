/* Stored games. Each call is one transaction: once it returns true, a kill loses nothing of it. */
#ifndef QIREF_STORE_GAMES_H
#define QIREF_STORE_GAMES_H

#include "base/memory.h"
#include "game/board_view.h"
#include "game/non_move.h"
#include "store/store.h"

/* The reason for an imported result that the rules do not give, such as a resignation. */
#define AS_RECORDED "as-recorded"

typedef struct {
    const char *side;
    const char *name;
} Player;

/* Where a game stands after its last move. */
typedef struct {
    const char *position;
    const char *result; /* "ongoing", "draw" or the winning side */
    const char *reason; /* a rule id, TIME_OUT, RESIGNATION, AGREEMENT, AS_RECORDED, or "" */
} Standing;

/* No string is NULL; "" is none. */
typedef struct {
    int64_t id;
    Variant variant;
    const char *start; /* the position */
    Player players[MAX_SIDES];
    int player_count;
    const char *date; /* in store_insert_game, "" is now */
    int move_seconds; /* the time limit for a move; 0 for none */
    Standing standing;
    int plies;
    const char *moves; /* separated by spaces; filled in only by store_read_game */
    /* Of an imported game; store_insert_game needs none of these. */
    const char *tags; /* a line for each: the name, a tab and the value */
    const char *flaw; /* why its moves break off */
    uint64_t digest;  /* of its record */
} StoredGame;

typedef struct {
    const char *move;
    MoveParts parts;
} StoredPly;

/* Adds a game that has no moves yet, and sets its id. */
bool store_insert_game(Store *store, StoredGame *game, Problem *problem);

/* Begins a file for store_import_game. */
void store_begin_file(Store *store);

/* Adds a game with its plies, within the caller's transaction, whose end reports any problem.
 * False if it is there already: the store keeps as many copies of a record as any one file has. */
bool store_import_game(Store *store, const StoredGame *game, const StoredPly *plies);

/* Changes the players' names and the time limit to the given game's. */
bool store_update_game(Store *store, const StoredGame *game, Problem *problem);

/* Adds ply `number`, from 1, which must be the next: so two windows cannot both move in one game.
 */
bool store_insert_move(Store *store, int64_t game, int number, const char *move,
                       const MoveParts *parts, const Standing *after, Problem *problem);

/* Removes ply `number`, which must be the last. */
bool store_remove_move(Store *store, int64_t game, int number, const Standing *before,
                       Problem *problem);

/* Its strings go into the arena. A game that does not exist is a problem. */
bool store_read_game(Store *store, int64_t id, Arena *arena, StoredGame *game, Problem *problem);

/* Moves *id on to the first game from there, or to 0 if there is none. */
bool store_next_game(Store *store, int64_t *id, Problem *problem);

/* The number, from 1, of the first ply that the game's variant refuses, or 0. */
int stored_game_first_refused_ply(const StoredGame *game);

/* Calls `visit` for each game, oldest first. The game's strings last only for the call. */
bool store_visit_games(Store *store, void (*visit)(const StoredGame *game, void *context),
                       void *context, Problem *problem);

#endif
