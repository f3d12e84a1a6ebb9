/* The profile and options that fit a program's answers best. */
#ifndef QIREF_DIAGNOSIS_BETTER_VARIANT_H
#define QIREF_DIAGNOSIS_BETTER_VARIANT_H

#include "diagnosis/experiment.h"
#include "judge/run.h"

#define NO_EXAMPLE SIZE_MAX

typedef struct {
    Variant variant;
    unsigned loose; /* a bit for each option that it sets anew, where another value fits as well */
    size_t added;   /* passed cases with an answer that is wrong under it */
    size_t example; /* the simplest failed case whose answer is right under it, or NO_EXAMPLE */
    bool changes_moves; /* most of the answers that it makes right are not results */
} BetterVariant;

/* False unless some variant makes wrong answers right, and next to no right answer wrong. Where the
 * run suggests one, the program is asked more before it is believed. */
bool better_variant_find(const Run *run, Experimenter *experimenter, BetterVariant *better);

#endif
