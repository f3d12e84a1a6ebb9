/* From a run's failures to the rules that the subject gets wrong. */
#ifndef QIREF_DIAGNOSIS_DIAGNOSIS_H
#define QIREF_DIAGNOSIS_DIAGNOSIS_H

#include "base/style.h"
#include "judge/run.h"

typedef struct {
    const Rule *rule; /* NULL if nothing names one */
    size_t *cases;    /* indexes into the run; the example comes from the first */
    size_t count;
    Failure *example;       /* shrunk, where the subject can be asked */
    Text shared[LANGUAGES]; /* what the failures have in common that passing cases do not */
} Cause;

/* Its owner calls diagnosis_free. */
typedef struct {
    Cause *causes; /* likeliest first */
    size_t count;
    Variant better_variant; /* one that the subject fits better; all zero if there is none */
} Diagnosis;

/* May ask the subject more. */
Diagnosis diagnose(const Run *run, Subject *subject);
void diagnosis_free(Diagnosis *diagnosis);

#endif
