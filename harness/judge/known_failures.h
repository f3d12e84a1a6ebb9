/* Lists of the cases that a program is known to fail: an id or a glob a line, and # comments. */
#ifndef QIREF_JUDGE_KNOWN_FAILURES_H
#define QIREF_JUDGE_KNOWN_FAILURES_H

#include "base/pattern_set.h"
#include "judge/run.h"

/* All zero is an empty list. Its owner calls known_failures_free. */
typedef struct {
    const char *file;
    Text source;
    PatternSet set;
    Text surprises; /* a line for each thing that fails the run */
} KnownFailures;

/* Reads the list, and notes each pattern that matches none of the suite's cases. Give it the suite
 * before any part of that is selected. */
bool known_failures_read(KnownFailures *known, const char *file, const Suite *suite,
                         Problem *problem);

/* Turns the listed failures into skips, and notes each listed case that passed. */
void known_failures_apply(KnownFailures *known, Run *run);

void known_failures_free(KnownFailures *known);

/* Writes the run's failures as a list, in a file that must be new. */
bool known_failures_write(const char *file, const Run *run, Problem *problem);

#endif
