/* Finding the cases that show a cause when they are run by themselves. A diagnosis weighs all of a
 * run's answers, so it may blame another rule, or none, when it has only one case. */
#ifndef QIREF_DIAGNOSIS_RERUN_H
#define QIREF_DIAGNOSIS_RERUN_H

#include "diagnosis/diagnosis.h"

/* Sets each cause's `rerun`, by diagnosing its first few cases again. Asks the subject more. */
void rerun_choose_cases(Diagnosis *diagnosis, const Run *run, Subject *subject);

#endif
