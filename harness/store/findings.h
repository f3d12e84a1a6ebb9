/* What a stored run found about one game: counts for each rule, and the causes of its failures. */
#ifndef QIREF_STORE_FINDINGS_H
#define QIREF_STORE_FINDINGS_H

#include "judge/judge.h"
#include "store/failures.h"

/* Each case is in one of these. */
typedef struct {
    int passed;
    int failed;
    int known; /* failures that were listed as known */
    int skipped;
    int left_out;             /* by --quick, --only or --shard */
    bool is_left_out_unknown; /* as in such a run from schema 1 */
} CaseCounts;

typedef struct {
    const char *rule;  /* "" for the cases that cite none */
    CaseCounts counts; /* of the cases that cite it */
    bool is_blamed;    /* for failures, whatever their cases cite */
} Finding;

/* So many of a cause's cases cite the rule. Runs from schema 1 have none of these. */
typedef struct {
    int cause;
    const char *rule;
    int failed;
} CauseRule;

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
    CauseRule *cause_rules;
    size_t cause_rule_count;
    CaseCounts total;
    bool has_total; /* a run of several games from schema 1 has none */
    Arena arena;
} Findings;

bool store_read_findings(Store *store, int64_t run, const Game *game, Findings *findings,
                         Problem *problem);

/* NULL if the run has no case of the rule, and does not blame it. */
const Finding *findings_find(const Findings *findings, const char *rule);

/* How many of the cases that cite the rule fail from the cause. */
int findings_count_failures(const Findings *findings, const StoredCause *cause, const char *rule);

int case_counts_sum(const CaseCounts *counts);

void findings_free(Findings *findings);

#endif
