/* A stored game as PGN, or as cases. The game must have its moves. */
#ifndef QIREF_RECORDS_EXPORT_H
#define QIREF_RECORDS_EXPORT_H

#include "store/games.h"

/* `notation` is an index into the game's notations, if it has any. */
void text_add_game_pgn(Text *pgn, const StoredGame *game, int notation);

/* Adds items of a list of cases: one for the whole game, and with `every_move` one for each ply. */
void text_add_game_cases(Text *yaml, const StoredGame *game, bool every_move);

#endif
