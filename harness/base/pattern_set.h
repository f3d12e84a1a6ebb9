/* Many names and globs, against which a name is matched without trying each in turn. */
#ifndef QIREF_BASE_PATTERN_SET_H
#define QIREF_BASE_PATTERN_SET_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *text;
    int line; /* the caller's own */
    bool has_matched;
} Pattern;

/* All zero is an empty set. Its owner calls pattern_set_free. */
typedef struct {
    Pattern *patterns; /* after pattern_set_index, sorted by text, and each text once */
    size_t count;
    struct GlobTrie *globs;
} PatternSet;

/* The text must outlast the set. */
void pattern_set_add(PatternSet *set, const char *text, int line);

/* Comes once, after the last pattern_set_add and before the functions below. */
void pattern_set_index(PatternSet *set);

/* The pattern with just that text, or NULL. */
Pattern *pattern_set_find(const PatternSet *set, const char *text);

/* Marks each pattern that is the name itself, or that matches it as in fnmatch with no flags.
 * Returns the last such glob, or else the name itself, or else NULL. */
const Pattern *pattern_set_match(PatternSet *set, const char *name);

void pattern_set_free(PatternSet *set);

#endif
