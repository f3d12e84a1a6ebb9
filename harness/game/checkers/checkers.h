/* Chinese checkers behind the game interface. */
#ifndef QIREF_GAME_CHECKERS_CHECKERS_H
#define QIREF_GAME_CHECKERS_CHECKERS_H

#include "game/game.h"

#include <qiref/checkers.h>

#define CHECKERS_OPENING_FOR_FIFTEEN                                                               \
    "1/11/111/1111/....11111..../............/.........../........../........./"                   \
    "........../.........../............/....44444..../4444/444/44/4 14 1"

/* Its Match is a CcGame. */
extern const Game checkers;
extern const WireFormat checkers_wire_format;
extern const DiagnosisHooks checkers_hooks;
extern const RuleLayers checkers_rule_layers;
extern const BoardView checkers_board_view;

CcProfile checkers_profile_of(const Variant *variant);

#endif
