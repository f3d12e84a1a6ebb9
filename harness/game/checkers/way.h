/* The way that a move takes across the star, whether or not it is legal. */
#ifndef QIREF_GAME_CHECKERS_WAY_H
#define QIREF_GAME_CHECKERS_WAY_H

#include <qiref/checkers.h>

/* The move with every landing: as it is written, or else along one of its shortest legal ways, or
 * else just its ends. */
CcPath way_of(const CcGame *game, const char *move);

/* The number of steps from one hole to the other if they lie on one line; otherwise 0. */
int line_length(int from, int to);

/* The hole that many steps along such a line. */
int hole_along(int from, int to, int steps);

#endif
