/* Lengthening and shortening a game so that it stands to another limit as it did to its own. */
#ifndef QIREF_GAME_XIANGQI_SCALING_H
#define QIREF_GAME_XIANGQI_SCALING_H

#include "game/game.h"

/* game.h has the contracts. */
bool xiangqi_check_scaling(int option, const char *how, int plies, Problem *problem);
bool xiangqi_scale(const Scaling *scaling, Text *position, Text *played);

#endif
