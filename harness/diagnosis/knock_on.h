/* One fault shows under several rules: a wrong horse leg also spoils checks, mates and counts. */
#ifndef QIREF_DIAGNOSIS_KNOCK_ON_H
#define QIREF_DIAGNOSIS_KNOCK_ON_H

#include "diagnosis/evidence.h"

/* Where other faults explain nearly all the symptoms of a rule, gives those symptoms to them. Gives
 * all crashes, hangs and nonsense to one rule, that of most of their cases. */
void fold_knock_ons(Symptoms *symptoms, const Evidence *evidence);

#endif
