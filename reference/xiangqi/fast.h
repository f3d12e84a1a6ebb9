/* The fast move generator. The plain rules are what it is held to. */
#ifndef QIREF_XIANGQI_FAST_H
#define QIREF_XIANGQI_FAST_H

#include "qiref/xiangqi.h"

/* Each is false, and does nothing, for a position that no game could reach. Depth is at least 1. */
bool xq_fast_moves(const XqProfile *profile, const XqPosition *position, XqMoveList *list);
bool xq_fast_perft(const XqProfile *profile, const XqPosition *position, int depth,
                   uint64_t *nodes);

#endif
