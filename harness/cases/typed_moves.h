/* A case's moves as the user typed them, which may be in a notation that needs the position. */
#ifndef QIREF_CASES_TYPED_MOVES_H
#define QIREF_CASES_TYPED_MOVES_H

#include "base/memory.h"
#include "cases/case.h"

/* Adds a list of moves to an empty text, without any move numbers. Those that need the position are
 * added as they stand, and then *has_notation is set. */
bool typed_moves_read(const Game *game, const char *text, Text *moves, bool *has_notation,
                      Problem *problem);

/* Rewrites the case's history, move and expected moves in the game's own spelling. */
bool typed_moves_resolve(Case *c, Arena *arena, Problem *problem);

#endif
