/* Whether a failing program follows other rules than it was held to, whatever faults it has
 * besides. The answers of the run decide; the program is asked nothing more. */
#ifndef QIREF_DIAGNOSIS_BETTER_VARIANT_H
#define QIREF_DIAGNOSIS_BETTER_VARIANT_H

#include "judge/run.h"

/* False unless some variant makes failed answers right, and next to no passed answer wrong. */
bool find_better_variant(const Run *run, const Subject *subject, Variant *better);

typedef struct {
    size_t removed; /* failed cases whose answer is right under the variant */
    size_t added;   /* passed cases with an answer that is wrong under it */
    unsigned loose; /* a bit for each option that it sets anew, where another value fits as well */
} VariantFit;

VariantFit better_variant_fit(const Run *run, const Subject *subject, const Variant *better);

#endif
