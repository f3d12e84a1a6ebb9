/* The points of a Xiangqi board that decide a claim. */
#ifndef QIREF_GAME_XIANGQI_DECIDERS_H
#define QIREF_GAME_XIANGQI_DECIDERS_H

#include "game/board_view.h"

/* BoardView.find_deciders. */
void xiangqi_find_deciders(const Match *match, const Claim *claim, PointSet *set);

#endif
