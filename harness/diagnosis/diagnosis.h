/* From a run's failures to the rules that the subject gets wrong. */
#ifndef QIREF_DIAGNOSIS_DIAGNOSIS_H
#define QIREF_DIAGNOSIS_DIAGNOSIS_H

#include "base/style.h"
#include "judge/run.h"

typedef enum {
    CAUSE_RULE,     /* wrong answers that an experiment ties to the rule */
    CAUSE_CRASH,    /* a crash, an error, a hang or nonsense; the rule is what the input is about */
    CAUSE_UNSTABLE, /* one question got two answers; there is no rule */
    CAUSE_UNEXPLAINED /* no experiment ties the answers to a rule; the rule is only the likeliest */
} CauseKind;

/* Indexed by CauseKind; ends with NULL. */
extern const char *const cause_kind_names[];

/* What must be run to find a cause again. All zero is its first case alone. */
typedef struct {
    size_t further_cases; /* of those that follow the first */
    bool needs_whole_run;
} Rerun;

/* Two causes may have the same kind and rule, and a case with several wrong moves may have several
 * causes. */
typedef struct {
    CauseKind kind;
    const Rule *rule; /* NULL if nothing names one */
    size_t *cases;    /* indexes into the run; the example comes from the first */
    size_t count;
    Failure *example;        /* shrunk, where the subject can be asked */
    Text finding[LANGUAGES]; /* whole sentences on what the experiments showed; often none */
    Text shared[LANGUAGES];  /* what the failures have in common that passing cases do not */
    Rerun rerun;
} Cause;

/* Its owner calls diagnosis_free. */
typedef struct {
    Cause *causes; /* likeliest first */
    size_t count;
    Variant better_variant; /* one that the subject fits better; all zero if there is none */
} Diagnosis;

/* May ask the subject more. */
Diagnosis diagnose(const Run *run, Subject *subject);

/* The same causes for a subject whose answers are stable, without the shrinking of examples. */
Diagnosis diagnose_briefly(const Run *run, Subject *subject);

void diagnosis_free(Diagnosis *diagnosis);

#endif
