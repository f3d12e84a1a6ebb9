/* For the symptoms that experiments on their own boards could not settle. */
#ifndef QIREF_DIAGNOSIS_PREDICTION_H
#define QIREF_DIAGNOSIS_PREDICTION_H

#include "diagnosis/evidence.h"

/* Links each to a fault that experiments have shown elsewhere, if that fault predicts the very
 * answer that the subject gave. The symptoms have been blamed. */
void prediction_link_symptoms(Symptoms *symptoms, const Evidence *evidence,
                              Experimenter *experimenter);

#endif
