/* The holes of the star that decide a claim. */
#ifndef QIREF_GAME_CHECKERS_DECIDERS_H
#define QIREF_GAME_CHECKERS_DECIDERS_H

#include "game/board_view.h"

/* BoardView.find_deciders. */
void checkers_find_deciders(const Match *match, const Claim *claim, PointSet *set);

#endif
