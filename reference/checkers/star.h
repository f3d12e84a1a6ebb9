/* The words in which the rules are written: holes, lines and who stands where. */
#ifndef QIREF_CHECKERS_STAR_H
#define QIREF_CHECKERS_STAR_H

#include "qiref/checkers.h"

#include <stdlib.h>

enum {
    CC_ROWS = 17,
    CC_DIRECTIONS = 6
};

/* The first hole of each row, and one past the last. */
extern const int cc_row_starts[CC_ROWS + 1];

/* The marble that is moving has been lifted from `board`. */
typedef struct {
    const CcProfile *profile;
    CcBoard board;
    int player;
    const CcPlayers *seats;
} CcMover;

CcPoint cc_offset_between(int from, int to);

/* The fewest steps from one hole to another. */
int cc_distance(int from, int to);

/* The hole that many steps away in a direction, or CC_NO_HOLE. */
int cc_hole_toward(int hole, int direction, int steps);

/* The hole that many steps along the straight line from one hole to another. */
int cc_hole_along(int from, int to, int steps);

static inline bool cc_is_occupied(const CcBoard *board, int hole)
{
    return board->owners[hole] != CC_NOBODY;
}

/* The index of a player in the list, or its count if they are not there. */
int cc_place_of(const CcPlayers *players, int player);

static inline bool cc_is_among(const CcPlayers *players, int player)
{
    return cc_place_of(players, player) < players->count;
}

#endif
