/* A case's moves as the user typed them, which may be in a notation that needs the position. */
#ifndef QIREF_CASES_TYPED_MOVES_H
#define QIREF_CASES_TYPED_MOVES_H

#include "base/memory.h"
#include "cases/case.h"

/* Adds a list of moves to an empty text, without any move numbers. Those that need the position are
 * added as they stand, and then *has_notation is set. */
bool typed_moves_read(const Game *game, const char *text, Text *moves, bool *has_notation,
                      Problem *problem);

/* The same under a stated notation. */
bool typed_moves_read_as(const Game *game, const char *text, int notation, Text *moves,
                         bool *has_notation, Problem *problem);

/* Adds one move in the same way, without any spaces. */
bool typed_move_read(const Game *game, const char *text, int notation, Text *move,
                     bool *has_notation, Problem *problem);

/* Finds the notation of moves that are to be played on the match, which is left as it was. It is 0
 * if they need none stated, and otherwise the one way to count ranks under which most of them are
 * legal. A tie is a problem. The caller must tell the user of a choice. */
bool typed_moves_find_notation(const Game *game, Match *match, const char *text, int *notation,
                               Problem *problem);

/* Rewrites the case's history, move and expected moves in the game's own spelling. */
bool typed_moves_resolve(Case *c, Arena *arena, Problem *problem);

#endif
