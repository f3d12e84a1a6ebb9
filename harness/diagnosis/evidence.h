/* What the subject got right, and what sets its failures apart from that. */
#ifndef QIREF_DIAGNOSIS_EVIDENCE_H
#define QIREF_DIAGNOSIS_EVIDENCE_H

#include "diagnosis/symptom.h"
#include "judge/dry_run.h"

/* Its owner frees `items`. */
typedef struct {
    Observation *items;
    size_t count;
} Evidence;

/* From the cases that passed. */
Evidence gather_evidence(const Run *run, const Subject *subject);

/* Gives each missing move the rule that most likely refuses it in the subject. */
void blame_missing_moves(Symptoms *symptoms, const Evidence *evidence);

/* Adds the traits that all the direct symptoms of a rule have and like observations lack. */
void add_shared_traits(Text *text, const Symptoms *symptoms, const Rule *rule,
                       const Evidence *evidence);

#endif
