/* Bringing a case's game to another limit on turns, or to armies of fifteen. Neither consults the
 * rules, so the caller must check that the case still holds. */
#ifndef QIREF_GAME_CHECKERS_SCALING_H
#define QIREF_GAME_CHECKERS_SCALING_H

#include "game/game.h"

/* The members of the game interface. */
bool checkers_check_scaling(int option, const char *how, int plies, Problem *problem);
bool checkers_scale(const Scaling *scaling, Text *position, Text *played);
bool checkers_enlarge_armies(const Enlargement *enlargement, const char *position, Text *enlarged);

#endif
