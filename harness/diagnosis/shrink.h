/* The smallest board, or the shortest game, on which a fault still shows. */
#ifndef QIREF_DIAGNOSIS_SHRINK_H
#define QIREF_DIAGNOSIS_SHRINK_H

#include "diagnosis/symptom.h"

/* Takes plies and pieces away for as long as the subject, asked again, is still wrong in the same
 * way. A position that could occur stays one. The caller frees the result. */
Failure *shrink(const Symptom *symptom, Subject *subject);

#endif
