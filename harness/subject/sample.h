/* Which moves to ask about, one by one, when a program cannot list its moves. The choice depends on
 * the question alone, so a case gets the same verdict whatever was asked before it. */
#ifndef QIREF_SUBJECT_SAMPLE_H
#define QIREF_SUBJECT_SAMPLE_H

#include "subject/subject.h"

/* A Question.sample for a program that replays the history for each request: the longer that is,
 * the fewer moves. 0 if it is short enough for the whole list. */
int sample_size_for_history(const Question *question);

/* Adds the moves, sorted. They are the question's sample if it has one. Otherwise they are all that
 * have a legal shape, and of the others a few or, with `is_deep`, all. A sample holds every smaller
 * one. */
void sample_write_moves(const Question *question, bool is_deep, Text *moves);

/* Drops from a sorted list the moves that are not in the question's sample, if it has one. */
void sample_restrict_list(const Question *question, Text *list);

#endif
