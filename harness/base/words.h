/* Lists that are written as words: histories, move lists, rule ids. */
#ifndef QIREF_BASE_WORDS_H
#define QIREF_BASE_WORDS_H

#include "base/text.h"

/* Copies the next word at *cursor into `word` and passes over it; false at the end. White space,
 * commas and semicolons separate words, except within brackets, as in b0(-1,1). */
bool words_next(const char **cursor, Text *word);

int words_count(const char *words);
bool has_word(const char *words, const char *word);

/* Adds the first `count` words, separated by spaces. */
void text_add_first_words(Text *text, const char *words, int count);

/* Adds the words that `words` has more often than `others`. Both must be sorted. */
void text_add_words_not_in(Text *text, const char *words, const char *others);

/* Sorts words that are separated by single spaces. Repeated words stay. */
void words_sort(Text *words);

#endif
