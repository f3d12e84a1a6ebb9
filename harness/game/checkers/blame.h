/* Which rule of Chinese checkers a wrong answer points at, and how one fault spreads to others. */
#ifndef QIREF_GAME_CHECKERS_BLAME_H
#define QIREF_GAME_CHECKERS_BLAME_H

#include "game/game.h"
#include "game/query.h"

/* The members of DiagnosisHooks. */
const char *checkers_rule_of_query(const Match *match, Query query, const char *given);
const char *checkers_rule_of_move(const Match *match, const char *move);
bool checkers_can_cause(const char *fault, const char *symptom, const char *position);

#endif
