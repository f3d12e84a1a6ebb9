/*
 * Putting a case to a subject whose options are not the case's own.
 *
 * The case says under `depends` how its moves, its counter or its verdict change with an option.
 * Every expected value is still the case's: the reference can only keep a restated case from being
 * asked.
 */
#ifndef QIREF_JUDGE_RESTATING_H
#define QIREF_JUDGE_RESTATING_H

#include "cases/suite.h"
#include "subject/subject.h"

/* Gives the case as it reads under the variant, with no dependences, and new strings in the arena.
 * False if nothing that it says under `depends` applies. */
bool restate_case(const Case *c, const Variant *variant, Arena *arena, Case *restated);

/* Gives a variant under which that dependence of the case applies. False if there is none. */
bool restating_variant(const Case *c, const Dependence *dependence, Variant *variant);

/* Adds the position as it is changed. False if it cannot be. */
typedef bool PositionChange(const Game *game, const void *how, const char *position, Text *changed);

/* Changes the case's position and those that it expects. False if one of them cannot be. */
bool restate_positions(Case *c, PositionChange *change, const void *how, Arena *arena);

/* Whether the reference passes both cases, and their positions are alike valid or invalid. */
bool restating_holds(const Case *c, const Case *restated, Subject *reference);

/* Replaces each case by its restatement under the variant, where that is fair to ask. Any case may
 * also get the variant's larger armies, with no word under `depends`. */
void restate_suite(Suite *suite, const Variant *variant);

#endif
