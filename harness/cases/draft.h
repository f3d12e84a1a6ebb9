/*
 * Making a case from the values that a user typed; shared by case files and tables.
 *
 * A function that fails leaves the cause in the problem, and its caller adds where. Set the
 * variants first, since the game reads the other values.
 */
#ifndef QIREF_CASES_DRAFT_H
#define QIREF_CASES_DRAFT_H

#include "cases/suite.h"

typedef struct {
    Case c;
    Suite *suite; /* owns the case's strings */
    Problem *problem;
    Text spelled; /* scratch; the draft's owner frees it */
} Draft;

/* Starts a new case at the opening position. `file` must last as long as the suite. */
void draft_begin(Draft *draft, const VariantSet *variants, const char *file, int line);

/* Checks that the case's parts fit together, and adds it to the suite. */
bool draft_finish(Draft *draft);

typedef bool DraftSetter(Draft *draft, const char *text);

DraftSetter draft_set_id, draft_set_about, draft_set_column, draft_set_rules;
DraftSetter draft_set_game, draft_set_profiles, draft_set_options;
/* The notation comes before the moves, which are read under it. */
DraftSetter draft_set_notation, draft_set_position, draft_set_history, draft_set_move;
DraftSetter draft_expect_effect, draft_expect_reason, draft_expect_position, draft_expect_moves;
DraftSetter draft_expect_check, draft_expect_result, draft_expect_valid, draft_expect_malformed;

bool draft_set_board(Draft *draft, const char *diagram, const char *turn);

typedef bool DraftEntrySetter(Draft *draft, const char *key, const char *text);

DraftEntrySetter draft_set_option, draft_expect_perft, draft_expect_undo;
/* One text of the move, in the notation that the key names. */
DraftEntrySetter draft_expect_text;
/* All its texts in that notation, as words, in place of any that it had. */
DraftEntrySetter draft_expect_texts;

#endif
