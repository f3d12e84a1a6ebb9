/* A failure narrowed to one move or one fact, and the rule that it points at. */
#ifndef QIREF_DIAGNOSIS_SYMPTOM_H
#define QIREF_DIAGNOSIS_SYMPTOM_H

#include "game/diagnosis_hooks.h"
#include "judge/run.h"

typedef enum {
    SYMPTOM_EXTRA_MOVE,   /* the subject allows what the rule refuses */
    SYMPTOM_MISSING_MOVE, /* it refuses a legal move; which rule it misapplies is not yet known */
    SYMPTOM_WRONG_STATE,
    SYMPTOM_BROKEN,
    SYMPTOM_OF_THE_CASE /* the subject agrees with the reference, or differs only in its reason */
} SymptomKind;

typedef struct {
    SymptomKind kind;
    size_t case_index;
    const Failure *failure;
    const char *position; /* after the history */
    const char *move;     /* or NULL */
    const Rule *rule;
    bool is_knock_on; /* `rule` is that of another fault, which explains this symptom */
    MoveFeatures features;
} Symptom;

/* Owns what its symptoms point to, apart from the run's own failures. */
typedef struct {
    Symptom *items;
    size_t count;
    Failure **failures;
    size_t failure_count;
    Arena arena;
} Symptoms;

/* May ask the subject more. The caller calls symptoms_free. */
Symptoms find_symptoms(const Run *run, Subject *subject);
void symptoms_free(Symptoms *symptoms);

#endif
