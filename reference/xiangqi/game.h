/* What a game holds. */
#ifndef QIREF_XIANGQI_GAME_H
#define QIREF_XIANGQI_GAME_H

#include "qiref/xiangqi.h"

/* A move that was played, with all that it takes to take it back. */
typedef struct {
    XqMove move;
    XqPiece taken;
    int quiet_plies_before;
} XqPly;

struct XqGame {
    XqProfile profile;
    XqPosition position;
    int plies;
    XqPly history[XQ_MAX_PLIES];
};

/* The position that many plies ago, without its counters. */
XqPosition xq_position_before(const XqGame *game, int plies);

#endif
