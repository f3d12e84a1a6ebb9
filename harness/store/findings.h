/* What a stored run found about one game: counts for each rule, and the causes of its failures. */
#ifndef QIREF_STORE_FINDINGS_H
#define QIREF_STORE_FINDINGS_H

#include "judge/judge.h"
#include "store/failures.h"

typedef struct {
    const char *rule;     /* "" for the cases that cite none */
    int counts[STATUSES]; /* of the cases that cite it */
    int blamed;           /* the cases that fail because this rule is broken, whatever they cite */
} Finding;

/* No string is NULL; "" is none. */
typedef struct {
    int count;
    const char *shared[LANGUAGES];
    const char *again;
    StoredFailure example; /* has the cause's id, kind, rule and finding */
} StoredCause;

/* All zero is empty. Its owner calls findings_free. */
typedef struct {
    Finding *items;
    size_t count;
    StoredCause *causes; /* likeliest first */
    size_t cause_count;
    Arena arena;
} Findings;

bool store_read_findings(Store *store, int64_t run, const Game *game, Findings *findings,
                         Problem *problem);

/* NULL if the run has no case of the rule, and does not blame it. */
const Finding *findings_find(const Findings *findings, const char *rule);

void findings_free(Findings *findings);

#endif
