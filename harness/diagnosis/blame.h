/* What the symptoms show together, once each has been followed down by itself. */
#ifndef QIREF_DIAGNOSIS_BLAME_H
#define QIREF_DIAGNOSIS_BLAME_H

#include "diagnosis/evidence.h"

/* Gives each refused move one of the suspects that its experiments left. Then links each symptom
 * that they could not settle to a fault which they showed elsewhere, if that fault predicts the
 * very answer that the subject gave. */
void blame_symptoms(Symptoms *symptoms, Evidence *evidence, Experimenter *experimenter);

#endif
