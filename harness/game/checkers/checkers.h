/* Chinese checkers behind the game interface. */
#ifndef QIREF_GAME_CHECKERS_CHECKERS_H
#define QIREF_GAME_CHECKERS_CHECKERS_H

#include "game/game.h"

/* Its Match is a CcGame. */
extern const Game checkers;
extern const Speech checkers_speech;
extern const Insight checkers_insight;
extern const Look checkers_look;

#endif
