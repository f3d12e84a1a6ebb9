/* Telling the titles and remarks of a typed list from its moves, mistyped ones included. */
#ifndef QIREF_RECORDS_WORD_COUNTS_H
#define QIREF_RECORDS_WORD_COUNTS_H

#include "game/game.h"

/* What a line has before any comment or variation. */
typedef struct {
    int moves;
    int points;   /* those of the moves that are only a point, such as a1 */
    int mistyped; /* words that one changed, added, dropped or swapped character would make a move
                   */
    int others;
    bool is_bracketed; /* a comment or a variation follows at once, or after a number */
} WordCounts;

WordCounts word_counts_of(const Game *game, const char *line);

/* Whether the first bytes of the text are a mistyped move. */
bool word_counts_is_mistyped(const Game *game, const char *text, size_t length);

/* Whether other text has moves anywhere in it. One as short as a1 is taken for chance. */
bool word_counts_has_moves(const Game *game, const char *text);

#endif
