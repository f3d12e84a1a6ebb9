/* Chinese checkers behind the game interface. */
#ifndef QIREF_GAME_CHECKERS_CHECKERS_H
#define QIREF_GAME_CHECKERS_CHECKERS_H

#include "game/game.h"

#include <qiref/checkers.h>

/* Its Match is a CcGame. */
extern const Game checkers;
extern const WireFormat checkers_wire_format;
extern const DiagnosisHooks checkers_hooks;
extern const RuleLayers checkers_rule_layers;
extern const BoardView checkers_board_view;

CcProfile checkers_profile_of(const Variant *variant);

#endif
