/* Putting one case to a subject. */
#ifndef QIREF_JUDGE_H
#define QIREF_JUDGE_H

#include "cases/case.h"
#include "judge/failure.h"

typedef enum {
    STATUS_PASSED,
    STATUS_FAILED,
    STATUS_SKIPPED,
    STATUSES
} Status;

/* Indexed by Status. */
extern const char *const status_names[];

typedef enum {
    SKIP_VARIANT,     /* the subject follows other rules, or another game */
    SKIP_DEEP,        /* the perft count needs a deep run */
    SKIP_UNSUPPORTED, /* the subject cannot be asked */
} Skip;

/* Its owner calls verdict_free. */
typedef struct {
    Status status;
    Skip skip;
    char *lacking;    /* under SKIP_UNSUPPORTED, what the subject would need */
    Failure *failure; /* under STATUS_FAILED, the first expectation that was not met */
} Verdict;

/* A case fails if any expectation that could be checked fails, is skipped if none could be, and
 * otherwise passes. */
Verdict judge_case(const Case *c, Subject *subject, bool deep);

void verdict_free(Verdict *verdict);

#endif
