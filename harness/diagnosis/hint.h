/* Whether a failing program follows other rules than it was held to, or lacks a word in its hello,
 * whatever faults it has besides. */
#ifndef QIREF_DIAGNOSIS_HINT_H
#define QIREF_DIAGNOSIS_HINT_H

#include "diagnosis/diagnosis.h"
#include "diagnosis/experiment.h"

/* A run as a hint leaves it. */
typedef struct {
    Run run;           /* the failures that are left to explain; the others count as skipped */
    Variant variant;   /* that they are held to */
    size_t *set_aside; /* the indexes of the others */
    size_t set_aside_count;
    const Failure *example; /* the one of those that shows the difference best */
    size_t example_index;
    const char *rule; /* on which the example turns, or NULL */
} Remainder;

/* May ask the subject more. The caller frees the remainder with remainder_free, and it lasts no
 * longer than the run and the experimenter. */
Hint hint_find(const Run *run, Experimenter *experimenter, Remainder *remainder);

/* Takes a failed case out. The first one becomes the example. */
void remainder_set_aside(Remainder *remainder, size_t index);
void remainder_free(Remainder *remainder);

#endif
