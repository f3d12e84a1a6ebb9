/* The inside of a game, shared by its history and its outcome. */
#ifndef QIREF_XIANGQI_GAME_H
#define QIREF_XIANGQI_GAME_H

#include "board.h"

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

#endif
