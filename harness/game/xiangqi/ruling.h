/* Why a repetition is ruled as it is. */
#ifndef QIREF_GAME_XIANGQI_RULING_H
#define QIREF_GAME_XIANGQI_RULING_H

#include "base/text.h"

#include <qiref/xiangqi.h>

/* Adds lines in the user's language: each side's conduct, why it is or is not penalised, and then
 * what each move of the cycle does. None unless the game stands at a repetition. */
void xiangqi_write_ruling(const XqGame *game, Text *lines);

#endif
