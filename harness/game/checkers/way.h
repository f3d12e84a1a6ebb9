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

/* How much a move looks like a single step or hop: 0 if it goes straight over marbles alone, 1 if
 * it is a long jump, 2 if it goes two holes far or off the end of a row, and 3 if it must be
 * several. */
int link_grade(const CcBoard *board, CcMove move);

#endif
