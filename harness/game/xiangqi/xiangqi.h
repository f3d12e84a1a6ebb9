/* Xiangqi behind the game interface. */
#ifndef QIREF_GAME_XIANGQI_XIANGQI_H
#define QIREF_GAME_XIANGQI_XIANGQI_H

#include "game/wire_format.h"

/* Its Match is an XqGame. */
extern const Game xiangqi;
extern const WireFormat xiangqi_wire_format;
extern const EngineFormat xiangqi_engine_format;
extern const DiagnosisHooks xiangqi_hooks;
extern const RuleLayers xiangqi_rule_layers;
extern const BoardView xiangqi_board_view;
extern const Notation xiangqi_notation;

#endif
