/* Which rule of Chinese checkers a wrong answer points at, and how one fault spreads to others. */
#ifndef QIREF_GAME_CHECKERS_BLAME_H
#define QIREF_GAME_CHECKERS_BLAME_H

#include "game/game.h"
#include "game/query.h"

/* As DiagnosisHooks.rule_of_answer. */
const char *checkers_rule_of_answer(const Match *match, Query query, const char *right,
                                    const char *given, const char *cited);

/* The rule that a program breaks when it allows the illegal move. */
const char *checkers_rule_of_move(const Match *match, const char *move);

#endif
