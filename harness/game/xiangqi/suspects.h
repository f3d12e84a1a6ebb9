/* The faults that would explain a wrong answer in Xiangqi. */
#ifndef QIREF_GAME_XIANGQI_SUSPECTS_H
#define QIREF_GAME_XIANGQI_SUSPECTS_H

#include "game/xiangqi/move_features.h"

/* These add to features whose traits are already there. */

/* `refusal` is the rule that refuses the move, or none. */
void xiangqi_suspect_move(const XqPosition *position, XqMove move, XqRule refusal,
                          MoveFeatures *features);

/* The pieces that attack the side's general or, with `near`, those that just fail to. */
void xiangqi_suspect_attackers(const XqBoard *board, XqSide side, bool near,
                               MoveFeatures *features);

#endif
