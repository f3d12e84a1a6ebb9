/* The traits of Chinese checkers moves, and the rules that come near to refusing them. */
#ifndef QIREF_GAME_CHECKERS_CLUES_H
#define QIREF_GAME_CHECKERS_CLUES_H

#include "game/insight.h"

#include <qiref/checkers.h>

void checkers_examine(const CcGame *game, const char *move, Clues *clues);
void checkers_add_trait(int trait, int value, Text *phrase);

#endif
