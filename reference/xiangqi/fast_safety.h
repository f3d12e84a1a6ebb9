/* What endangers a general, found once for a position so that most moves need no test. */
#ifndef QIREF_XIANGQI_FAST_SAFETY_H
#define QIREF_XIANGQI_FAST_SAFETY_H

#include "fast_board.h"

/* Each line may hold two own pieces before a cannon, and each diagonal neighbour is a leg. */
enum {
    FAST_MOST_PINNED = 3 * FAST_DIRECTIONS,
    FAST_MOST_GAPS = XQ_FILES + XQ_RANKS
};

/* A square of 0 is none. Facing generals count as check. */
typedef struct {
    int side;
    unsigned general;
    /* A bit for each line with an enemy that strikes along it. */
    unsigned ranks;
    unsigned files;

    /* Of one check, if there are any. A horse's is blocked on its leg, and a line's on any point
     * from the general toward the checker. */
    unsigned checker;
    unsigned first_block;
    unsigned step;
    unsigned screen;

    int pinned_count;
    uint8_t pinned[FAST_MOST_PINNED]; /* none twice */
    int gap_count;
    uint8_t gaps[FAST_MOST_GAPS]; /* empty points on which any piece would be a cannon's screen */
} FastDangers;

void fast_find_dangers(const FastBoard *board, int side, FastDangers *dangers);

/* Whether the general would be attacked on that square. Enemy pieces may have been taken since the
 * dangers were found, but none has moved. */
bool fast_is_attacked(const FastBoard *board, const FastDangers *dangers, unsigned square);

bool fast_generals_face(const FastBoard *board);

#endif
