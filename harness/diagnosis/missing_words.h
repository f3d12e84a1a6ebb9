/* The words of hello, other than rules, that a program's failures show it to lack. Each function
 * adds its word to `words`, if it finds one. */
#ifndef QIREF_DIAGNOSIS_MISSING_WORDS_H
#define QIREF_DIAGNOSIS_MISSING_WORDS_H

#include "diagnosis/hint.h"

/* These three set aside the failures that the word would remove. */

/* script= and digits=. Tries them on the program, and leaves the failures that it has with them. */
void missing_words_find_script(Remainder *remainder, Experimenter *experimenter, Text *words);

/* valid=syntax, if it refuses no position that can occur and overlooks whole rules. */
void missing_words_find_syntax(Remainder *remainder, const Subject *subject, Text *words);

/* seats=, if it breaks down on whatever has certain seatings. */
bool missing_words_find_broken_seatings(Remainder *remainder, Text *words);

/* seats=, if it is right with only one seating for each number of players. A fault can look the
 * same, so this only counts the failures. */
size_t missing_words_find_wrong_seatings(const Run *run, Text *words);

#endif
