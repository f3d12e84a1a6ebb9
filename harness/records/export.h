/* A stored game as PGN, or as cases. The game must have its moves. */
#ifndef QIREF_RECORDS_EXPORT_H
#define QIREF_RECORDS_EXPORT_H

#include "store/games.h"

/* How a game is written. All zero is the game's first notation, or its own spelling. */
typedef struct {
    int notation;            /* an index into the game's notations, if it has any */
    bool is_upper;           /* ICCS as H2-E2 */
    bool spells_out_pawns;   /* e4e5 for e5, where a second pawn could go there sideways */
    const char *fen_dialect; /* as a word of hello, or NULL for our own */
} PgnStyle;

/* Takes the name of one of the game's notations, iccs-upper or iccs-r. A game with none takes any
 * name. */
bool pgn_style_find(const Game *game, const char *name, PgnStyle *style, Problem *problem);

void text_add_game_pgn(Text *pgn, const StoredGame *game, PgnStyle style);

/* Adds items of a list of cases: one for the whole game, and with `every_move` one for each ply. */
void text_add_game_cases(Text *yaml, const StoredGame *game, bool every_move);

#endif
