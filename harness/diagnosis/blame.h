/* What the symptoms show together, once each has been followed down by itself. */
#ifndef QIREF_DIAGNOSIS_BLAME_H
#define QIREF_DIAGNOSIS_BLAME_H

#include "diagnosis/evidence.h"

/* Gives each refused move one of the suspects that its experiments left, and records in the
 * evidence which faults have been shown. */
void blame_symptoms(Symptoms *symptoms, Evidence *evidence);

#endif
