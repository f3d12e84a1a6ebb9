/* From a run's failures to the rules that the subject gets wrong. */
#ifndef QIREF_DIAGNOSIS_H
#define QIREF_DIAGNOSIS_H

#include "judge/run.h"

typedef struct {
    const Rule *rule; /* NULL if the cases cite none */
    size_t *cases;    /* indexes into the run, the smallest example first */
    size_t count;
} Cause;

/* Likeliest first. Its owner calls diagnosis_free. */
typedef struct {
    Cause *causes;
    size_t count;
} Diagnosis;

Diagnosis diagnose(const Run *run);
void diagnosis_free(Diagnosis *diagnosis);

#endif
