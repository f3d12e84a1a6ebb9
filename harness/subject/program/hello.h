/* An adapter's answer to hello. */
#ifndef QIREF_SUBJECT_PROGRAM_HELLO_H
#define QIREF_SUBJECT_PROGRAM_HELLO_H

#include "subject/program/link.h"

/* Whether the answer names GBK as its encoding, which must be known before it can be read. */
bool hello_says_gbk(const char *answer);

/* As words_next, but white space alone separates words, since some values have commas in them. */
bool hello_next_word(const char **cursor, Text *word);

bool hello_read(const char *answer, const Launch *launch, Greeting *greeting, Problem *problem);

/* Adds a line for each word that has no effect, of an answer that was read into the greeting. */
void hello_write_warnings(const char *answer, const Launch *launch, const Greeting *greeting,
                          Text *lines);

#endif
