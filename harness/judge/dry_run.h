/* What a case would put to a subject, found without asking the subject. */
#ifndef QIREF_JUDGE_DRY_RUN_H
#define QIREF_JUDGE_DRY_RUN_H

#include "game/diagnosis_hooks.h"
#include "judge/judge.h"

/* One thing that a right answer shows the subject to know. */
typedef struct {
    Query query;      /* QUERY_LEGAL for each move of a list */
    const char *rule; /* that refuses the move or position, or ends the game; or NULL */
    const char *move; /* or NULL; it lasts only for the call */
    MoveFeatures features;
} Observation;

typedef void Listener(const Question *question, const Answer *right, void *context);
typedef void Observer(const Observation *observation, void *context);

/* Calls `listen` with each question but perft, and the reference's answer. Returns what all of them
 * would cost the subject; 0 if the case would be skipped. */
int dry_run(const Case *c, const Subject *subject, Thoroughness thoroughness, Listener *listen,
            void *context);

/* Calls `observer` for the question's move or state; for a move list, for each move that has a
 * legal shape, whether it is in the list or not. */
void observe(const Question *question, Observer *observer, void *context);

#endif
