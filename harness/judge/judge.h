/* Putting one case to a subject. */
#ifndef QIREF_JUDGE_JUDGE_H
#define QIREF_JUDGE_JUDGE_H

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
    SKIP_STOPPED,     /* the run was stopped before it */
    SKIP_KNOWN,       /* it fails, and is listed as a known failure */
    SKIP_DISPUTED,    /* engines disagree on its result */
} Skip;

typedef enum {
    THOROUGHNESS_NORMAL,
    THOROUGHNESS_QUICK, /* a capture or a win is checked, but not that a move is neither */
    THOROUGHNESS_DEEP   /* perft counts of any size are asked */
} Thoroughness;

/* Its owner calls verdict_free. */
typedef struct {
    Status status;
    Skip skip;
    bool is_sampled;    /* only some moves of a list were asked about */
    bool has_uncounted; /* one of its perft counts was too large to be asked */
    char *lacking;      /* under SKIP_UNSUPPORTED, what the subject would need */
    Failure *failure;   /* under STATUS_FAILED, the first expectation that was not met */
} Verdict;

/* A case fails if any expectation that could be checked fails, is skipped if none could be, and
 * otherwise passes. */
Verdict judge_case(const Case *c, Subject *subject, Thoroughness thoroughness);

void verdict_free(Verdict *verdict);

#endif
