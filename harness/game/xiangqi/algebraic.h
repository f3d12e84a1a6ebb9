/* Algebraic texts as other programs write them. notation.h has the contracts. */
#ifndef QIREF_GAME_XIANGQI_ALGEBRAIC_H
#define QIREF_GAME_XIANGQI_ALGEBRAIC_H

#include "game/notation.h"

int algebraic_first_rank(int notation);
TextFit algebraic_compare(const Match *match, const char *move, int notation, const char *expected,
                          const char *written);
const char *algebraic_rule_of_text(const Match *match, const char *move, int notation,
                                   const char *written);
int algebraic_of_dialect(Dialect dialect);
int algebraic_with_other_letters(int notation);
void algebraic_respell(const char *text, int from, int to, Text *respelled);

#endif
