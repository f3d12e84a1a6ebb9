/* Narrowing the suspects of a missing move by experiment, where there are too few to count. */
#ifndef QIREF_DIAGNOSIS_NARROW_SUSPECTS_H
#define QIREF_DIAGNOSIS_NARROW_SUSPECTS_H

#include "diagnosis/symptom.h"

/* On the smallest board where the move is refused, taking any piece away lets it through. A rule
 * that is just as near to the move after that is cleared. */
void clear_suspects(Symptoms *symptoms, Subject *subject);

#endif
