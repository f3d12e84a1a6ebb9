/* The sentences and pictures that reports share, in the user's language and safe for a terminal. */
#ifndef QIREF_OUTPUT_WORDING_H
#define QIREF_OUTPUT_WORDING_H

#include "cases/case.h"
#include "judge/failure.h"

/* "horse.leg  A horse may not ..." */
void text_add_rule_heading(Text *text, const Rule *rule);

/* The board with the move marked unless it is NULL, then who is to move under which variant. */
void text_add_board(Text *text, const Variant *variant, const char *position, const char *move);

/* "expected X, actual Y", on one line. */
void text_add_difference(Text *text, const Failure *failure);

/* One side of that, such as "effect stay (horse.leg)". */
void text_add_expected(Text *text, const Failure *failure);
void text_add_actual(Text *text, const Failure *failure);

/* Of two lists that differ, the moves that only one has. */
void text_add_missing_moves(Text *text, const Failure *failure);
void text_add_extra_moves(Text *text, const Failure *failure);

/* A line for each thing that is expected. */
void text_add_expectation(Text *text, const Expectation *expect);

/* The board on which the failure shows, then expected against actual. */
void text_add_failure(Text *text, const Failure *failure);

/* One sentence on what the subject did: "The reference allows b0c2." */
void text_add_failure_summary(Text *text, const Subject *subject, const Failure *failure);

/* An indented line with a label, such as "  again:     qiref run ...". */
void text_add_labelled(Text *text, const char *label, const char *value);

#endif
