/* Questions with the answers that a program gave: those of a run, and further ones that tell one
 * variant from another. */
#ifndef QIREF_DIAGNOSIS_EXCHANGES_H
#define QIREF_DIAGNOSIS_EXCHANGES_H

#include "diagnosis/experiment.h"
#include "judge/run.h"

#define OF_NO_CASE SIZE_MAX

/* Its strings last as long as the run and the experimenter. */
typedef struct {
    Question question;
    const char *answer; /* a move list has each move once */
    size_t case_index;  /* or OF_NO_CASE */
} Exchange;

/* All zero is empty. Its owner frees `items`. */
typedef struct {
    Exchange *items;
    size_t count;
} Exchanges;

void exchanges_append(Exchanges *exchanges, Exchange exchange);

/* The shipped cases of the game, or none if they cannot be read. The caller frees the suite. */
void exchanges_load_cases(Suite *suite, const Game *game);

/* Each of these adds to `exchanges`. */

/* The wrong answers of the failed cases, but for perft. */
void exchanges_of_failed(Exchanges *exchanges, const Run *run, Experimenter *experimenter);
void exchanges_of_passed(Exchanges *exchanges, const Run *run, Experimenter *experimenter);

/* Asks for the result after the longest history among them: a refusal may come of an ending. */
void exchanges_ask_longest_result(Exchanges *exchanges, Experimenter *experimenter);

/* Asks some of the cases that are about other rules than the program says it follows. With
 * `restated_for`, asks instead some of those that depend on an option, restated for that variant.
 */
void exchanges_ask_cases(Exchanges *exchanges, Experimenter *experimenter, const Suite *suite,
                         const Variant *restated_for);

/* Plays a long game in which nothing happens, with moves that the variant allows, and finds where
 * the program ends it. Returns that ply, or 0. */
int exchanges_ask_long_game(Exchanges *exchanges, Experimenter *experimenter,
                            const Variant *variant);

#endif
