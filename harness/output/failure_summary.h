/* What a subject does wrong, in whole sentences in the user's language. */
#ifndef QIREF_OUTPUT_FAILURE_SUMMARY_H
#define QIREF_OUTPUT_FAILURE_SUMMARY_H

#include "judge/failure.h"

/* A line for each sentence, with no line end after the last. The first can stand alone: "Your
 * program lets Red's horse go b0c2." Of the subject, only `command` and `dialect` are read. */
void text_add_failure_summary(Text *text, const Subject *subject, const Failure *failure);

/* "Your program" or "The reference", to begin a sentence. */
const char *subject_title(const Subject *subject);

/* Adds a list of moves or a history as a program with this dialect spells it. */
void text_add_dialect_moves(Text *text, const Game *game, Dialect dialect, const char *moves);

#endif
