/* Putting a whole suite to a subject. */
#ifndef QIREF_RUN_H
#define QIREF_RUN_H

#include "cases/suite.h"
#include "judge/judge.h"

/* Its owner calls run_free, before freeing the suite. */
typedef struct {
    const Suite *suite;
    Verdict *verdicts; /* one for each case */
    size_t counts[STATUSES];
} Run;

Run run_suite(const Suite *suite, Subject *subject, bool deep);
void run_free(Run *run);

#endif
