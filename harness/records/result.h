/* The ways in which records write a result. */
#ifndef QIREF_RECORDS_RESULT_H
#define QIREF_RECORDS_RESULT_H

#include "base/text.h"

/* PGN's spelling of a word such as 1-0, 红胜 or *, as one pointer for each; NULL if it is none. */
const char *result_of_word(const char *word);

/* Reads words such as "Red wins" that end the line, and returns their length, or 0. */
size_t result_read_phrase(const char *text, const char **result);

/* The same as result_of_word for the value of a tag or a heading, which may have spaces and
 * full-width forms. */
const char *result_read(const char *value);

/* Whether such a value says that there is no result, as * and 未知 do. */
bool result_is_undecided(const char *value);

/* PGN's spelling of the first result within other text, or NULL. Spellings that often mean
 * something else, such as 和 and 1:1, do not count. */
const char *result_find(const char *text);

/* The same, or else the word between two players, as in "甲 先负 乙". */
const char *result_find_in_title(const char *text);

#endif
