/* The sentences and pictures that reports share, in the user's language and safe for a terminal. */
#ifndef QIREF_OUTPUT_WORDING_H
#define QIREF_OUTPUT_WORDING_H

#include "cases/case.h"
#include "output/answer_wording.h"

/* "horse.leg  A horse may not ..." */
void text_add_rule_heading(Text *text, const Rule *rule);

/* The board with the move marked unless it is NULL, then who is to move under which variant. */
void text_add_board(Text *text, const Variant *variant, const char *position, const char *move);

/* Adds to an empty text a line for each thing that the case expects. */
void text_add_expectation(Text *text, const Case *c);

/* The board on which the failure shows, how it was reached, and the two answers. */
void text_add_failure(Text *text, const Subject *subject, const Failure *failure);

/* An indented line with a label, such as "  again:     qiref run ...". */
void text_add_labelled(Text *text, const char *label, const char *value);

#endif
