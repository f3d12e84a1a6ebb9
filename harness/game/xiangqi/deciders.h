/* The points that decide whether a Xiangqi move is legal. */
#ifndef QIREF_GAME_XIANGQI_DECIDERS_H
#define QIREF_GAME_XIANGQI_DECIDERS_H

#include <qiref/xiangqi.h>

typedef struct {
    bool has[XQ_RANKS][XQ_FILES];
} PointSet;

/* A leg or an eye, empty or not; the pieces in the way of a rook or a cannon; or those that would
 * attack or face the mover's general, with their screens. */
PointSet move_deciders(const XqProfile *profile, const XqPosition *position, XqMove move);

/* The pieces that check the side to move. */
PointSet checking_pieces(const XqProfile *profile, const XqPosition *position);

#endif
