/* What a stored run found about each rule of a game. */
#ifndef QIREF_STORE_FINDINGS_H
#define QIREF_STORE_FINDINGS_H

#include "base/language.h"
#include "judge/judge.h"
#include "store/failures.h"

/* No string is NULL; "" is none. */
typedef struct {
    const char *rule;     /* "" for the cases that cite none */
    int counts[STATUSES]; /* of the cases that cite it */
    int blamed;           /* the failures of any case that the diagnosis blames on it */

    /* If it is blamed. */
    const char *shared[LANGUAGES];
    const char *again;
    StoredFailure example;
} Finding;

/* All zero is empty. Its owner calls findings_free. */
typedef struct {
    Finding *items;
    size_t count;
    Arena arena;
} Findings;

bool store_read_findings(Store *store, int64_t run, const Game *game, Findings *findings,
                         Problem *problem);

/* NULL if the run has no case of the rule, and does not blame it. */
const Finding *findings_find(const Findings *findings, const char *rule);

void findings_free(Findings *findings);

#endif
