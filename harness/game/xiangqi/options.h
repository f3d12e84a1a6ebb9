/* The options of Xiangqi's profiles. */
#ifndef QIREF_GAME_XIANGQI_OPTIONS_H
#define QIREF_GAME_XIANGQI_OPTIONS_H

#include "game/variant.h"

#include <qiref/xiangqi.h>

enum {
    OPTION_FACING,
    OPTION_REPEATS,
    OPTION_MOVE_LIMIT,
    OPTION_CHECKS_COUNTED,
    OPTION_REPETITION,
    OPTION_CHECKS_IN_A_ROW,
    OPTION_MATERIAL_DRAW,
    OPTION_FEN_COUNTER,
    XIANGQI_OPTIONS
};

extern const GameOption xiangqi_options[XIANGQI_OPTIONS];

/* The variant as the reference takes it. */
XqProfile xiangqi_profile(const Variant *variant);

#endif
