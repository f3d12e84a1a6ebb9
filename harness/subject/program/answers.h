/* From what a program wrote to the one spelling of each answer. */
#ifndef QIREF_SUBJECT_PROGRAM_ANSWERS_H
#define QIREF_SUBJECT_PROGRAM_ANSWERS_H

#include "subject/program/link.h"

/* Reads the text after an adapter's "@=". False if it is no answer to this question. */
bool answer_read(const char *text, const Question *question, Dialect dialect, Answer *answer);

#endif
