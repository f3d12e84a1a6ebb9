/* The star in a terminal. */
#ifndef QIREF_GAME_CHECKERS_DIAGRAM_H
#define QIREF_GAME_CHECKERS_DIAGRAM_H

#include "game/game.h"

/* A move that is given by its ends is shown with the landings of a chain of adjacent hops, if one
 * leads there. */
void checkers_draw(const char *position, const BoardMarks *marks, Dialect dialect, Text *picture);

#endif
