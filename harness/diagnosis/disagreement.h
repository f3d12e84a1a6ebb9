/* Putting one question to both a subject and the reference. */
#ifndef QIREF_DIAGNOSIS_DISAGREEMENT_H
#define QIREF_DIAGNOSIS_DISAGREEMENT_H

#include "judge/failure.h"

/* The failure if the subject gives another answer than the reference, or a broken one; else NULL.
 * Reasons are not compared. The caller frees it. */
Failure *disagreement(Subject *subject, const Question *question);

/* For a perft count that differs: the failure at the position where the move lists differ, or at
 * the least depth where the counts do. The caller frees it. */
Failure *descend(Subject *subject, const Failure *perft);

#endif
