/* What the subject got right, and what sets its failures apart from that. */
#ifndef QIREF_DIAGNOSIS_EVIDENCE_H
#define QIREF_DIAGNOSIS_EVIDENCE_H

#include "diagnosis/symptom.h"

/* How often the subject was right and wrong where a suspect applied. */
typedef struct {
    uint64_t key;
    size_t right;
    size_t wrong;          /* of the symptoms in which it is blamed */
    const Symptom *blamed; /* one of those, or NULL */
    size_t votes;          /* for the use of blame.c */
} SuspectRecord;

/* A question that the subject answered rightly. */
typedef struct {
    Query query;
    const char *rule; /* that refuses the move or position, or ends the game; or NULL */
    int16_t traits[MAX_TRAITS];
} RightAnswer;

/* Its owner calls evidence_free. */
typedef struct {
    SuspectRecord *records; /* one for each suspect of any symptom, by key */
    size_t record_count;
    RightAnswer *answers;
    size_t answer_count;
} Evidence;

/* From the cases that passed, and the moves that were allowed in experiments. */
Evidence evidence_gather(const Run *run, const Experimenter *experimenter,
                         const Symptoms *symptoms);
void evidence_free(Evidence *evidence);

/* NULL if no symptom has that suspect. */
SuspectRecord *evidence_find(const Evidence *evidence, const Suspect *suspect);

/* Adds the traits that some symptoms all have, and that like questions with right answers lack. */
void text_add_shared_traits(Text *text, const Symptom *const *symptoms, size_t count,
                            const Evidence *evidence);

#endif
