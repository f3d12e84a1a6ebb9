/* Grouping a program's symptoms into causes, each with its smallest example. */
#ifndef QIREF_DIAGNOSIS_CAUSES_H
#define QIREF_DIAGNOSIS_CAUSES_H

#include "diagnosis/evidence.h"

/* The symptoms have been blamed. */
Diagnosis causes_from_symptoms(const Symptoms *symptoms, const Evidence *evidence,
                               Experimenter *experimenter);

#endif
