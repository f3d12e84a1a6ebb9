/* Putting a whole suite to a subject. */
#ifndef QIREF_JUDGE_RUN_H
#define QIREF_JUDGE_RUN_H

#include "cases/suite.h"
#include "judge/judge.h"

typedef struct {
    Thoroughness thoroughness;
    int jobs; /* each beyond the first has its own clone of the subject */
} RunSettings;

/* Its owner calls run_free, before freeing the suite. */
typedef struct {
    const Suite *suite;
    Thoroughness thoroughness;
    Verdict *verdicts; /* one for each case */
    size_t counts[STATUSES];
    char *stopped; /* why the run ended early, or NULL */
} Run;

Run run_suite(const Suite *suite, Subject *subject, const RunSettings *settings);
void run_free(Run *run);

#endif
