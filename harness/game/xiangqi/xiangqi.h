/* Xiangqi behind the game interface. */
#ifndef QIREF_GAME_XIANGQI_H
#define QIREF_GAME_XIANGQI_H

#include "game/game.h"

/* Its Match is an XqGame. */
extern const Game xiangqi;
extern const Speech xiangqi_speech;
extern const Insight xiangqi_insight;
extern const Look xiangqi_look;
extern const Notation xiangqi_notation;

#endif
