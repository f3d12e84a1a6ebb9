/* Xiangqi behind the game interface. */
#ifndef QIREF_GAME_XIANGQI_H
#define QIREF_GAME_XIANGQI_H

#include "game/game.h"

extern const Game xiangqi;

#endif
