/* From a run's failures to the rules that the subject gets wrong. */
#ifndef QIREF_DIAGNOSIS_DIAGNOSIS_H
#define QIREF_DIAGNOSIS_DIAGNOSIS_H

#include "base/style.h"
#include "judge/run.h"

typedef enum {
    CAUSE_RULE,     /* wrong answers that an experiment ties to the rule */
    CAUSE_CRASH,    /* a crash, an error, a hang or nonsense; the rule is what the input is about */
    CAUSE_UNSTABLE, /* one question got two answers; there is no rule */
    CAUSE_UNEXPLAINED, /* no experiment ties the answers to a rule; the rule is only the likeliest
                        */
    CAUSE_OPTION /* what the hint removes; the rule is one on which the two sets of rules differ */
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

/* What a program should say in its hello, going by its failures. All zero is no hint. */
typedef struct {
    Variant variant; /* one that the program fits better; all zero if there is none */
    unsigned loose;  /* a bit for each option that it sets anew, where another value fits as well */
    Text words;      /* the other words that its hello lacks */
    size_t removed;  /* failed cases that would pass or be skipped */
    size_t added;    /* passed cases with an answer that is wrong under the variant */
} Hint;

/* Its owner calls diagnosis_free. */
typedef struct {
    Cause *causes; /* likeliest first */
    size_t count;
    Hint hint;
} Diagnosis;

/* Adds the variant's name, if there is one, and the words. */
void text_add_hint_name(Text *text, const Hint *hint);

/* May ask the subject more. */
Diagnosis diagnose(const Run *run, Subject *subject);

/* The same causes for a subject whose answers are stable, without the shrinking of examples. */
Diagnosis diagnose_briefly(const Run *run, Subject *subject);

void diagnosis_free(Diagnosis *diagnosis);

#endif
