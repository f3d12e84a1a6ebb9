/* What a game holds. */
#ifndef QIREF_XIANGQI_GAME_H
#define QIREF_XIANGQI_GAME_H

#include "qiref/xiangqi.h"

/* A move that was played, with all that it takes to take it back. It is kept small, since a game
 * has room for 10,000, and allocators ask the system anew for each block over 128 KiB. */
typedef struct {
    uint8_t from_file, from_rank, to_file, to_rank;
    XqPiece taken;
    int quiet_plies_before;
} XqPly;

static inline XqMove xq_move_of(const XqPly *ply)
{
    return (XqMove){{ply->from_file, ply->from_rank}, {ply->to_file, ply->to_rank}};
}

struct XqGame {
    XqProfile profile;
    XqPosition position;
    int plies;
    XqPly history[XQ_MAX_PLIES];
};

/* The position that many plies ago, without its counters. */
XqPosition xq_position_before(const XqGame *game, int plies);

#endif
