/* A Xiangqi board that a user drew or pasted, in letters or in Chinese characters. */
#ifndef QIREF_GAME_XIANGQI_TYPED_BOARD_H
#define QIREF_GAME_XIANGQI_TYPED_BOARD_H

#include "base/problem.h"

/* Game.read_diagram. */
bool xiangqi_read_diagram(const char *diagram, const char *turn, Text *position, Problem *problem);

#endif
