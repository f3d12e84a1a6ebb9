/* Whether a failing program simply follows other rules than it was held to. */
#ifndef QIREF_DIAGNOSIS_BETTER_VARIANT_H
#define QIREF_DIAGNOSIS_BETTER_VARIANT_H

#include "judge/run.h"

/* False unless some variant would remove most of the failures, even counting those it would add. */
bool find_better_variant(const Run *run, const Subject *subject, Variant *better);

#endif
