/* A failure followed down, by experiments, to the simplest wrong answer that lies beneath it. */
#ifndef QIREF_DIAGNOSIS_SYMPTOM_H
#define QIREF_DIAGNOSIS_SYMPTOM_H

#include "diagnosis/diagnosis.h"
#include "diagnosis/experiment.h"

typedef struct Symptom {
    size_t case_index;
    const Rule *cited; /* the rule that the case is about, or NULL */
    const Failure *failure;
    int order;             /* in which it was found */
    int steps;             /* from the case's own failure to this one */
    MoveFeatures features; /* of `failure`, less the suspects that experiments have cleared */

    /* A refused move has no rule until blame_symptoms has chosen among its suspects. */
    CauseKind kind;
    const Rule *rule;
    const char *note; /* for _: what the experiments showed; any %s is the suspect's piece */
    uint64_t variety; /* tells apart causes of one kind and rule */
    uint64_t key;     /* of the suspect that is blamed, or 0 */

    bool is_narrowed;    /* the subject was right on a board that lacks only these suspects */
    bool is_unsettled;   /* an experiment that could have led further could not be made */
    bool has_piece;      /* its own board shows that the piece is not absent */
    bool is_provisional; /* the next symptom explains it, if the subject applies its rule at all */
    bool needs_check;    /* it shows only after a check earlier in the game */
    bool has_untested_piece; /* no control was found for one of the suspects */
    bool was_ambiguous;      /* it began as an illegal move whose way was unknown */
    bool is_of_case;  /* the subject agrees with the reference, or differs only in its reason */
    bool follows_end; /* it began as a move that was refused because the game seemed over */
    const struct Symptom *explained_by; /* another, whose fault predicts this one */
} Symptom;

/* Its owner frees `items`. */
typedef struct {
    Symptom *items;
    size_t count;
} Symptoms;

#define FOR_EACH_SYMPTOM(s, symptoms)                                                              \
    for (Symptom * (s) = (symptoms)->items; (s) < (symptoms)->items + (symptoms)->count; (s)++)

/* Appends one symptom, or for a move list one for each kind of move that is wrong. */
void symptoms_trace(Symptoms *symptoms, Experimenter *experimenter, Symptom first);

#endif
