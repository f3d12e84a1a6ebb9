/* Putting further questions to a subject, within a budget, and comparing with the reference. */
#ifndef QIREF_DIAGNOSIS_EXPERIMENT_H
#define QIREF_DIAGNOSIS_EXPERIMENT_H

#include "base/memory.h"
#include "game/diagnosis_hooks.h"
#include "judge/failure.h"

/* Starts as all zero but for the subject. It owns every string and failure that the diagnosis makes
 * along the way, until experimenter_free. */
typedef struct {
    Subject *subject;
    bool restarts; /* each question goes to a new process */
    bool skips_shrinking;
    size_t requests_left;
    double deadline;
    uint64_t *cleared; /* the keys of the suspects of each legal move that the subject allowed */
    size_t cleared_count;
    Failure **failures;
    size_t failure_count;
    Arena arena;
} Experimenter;

/* With neither a right nor a wrong answer, nothing was learnt: the question could not be asked, the
 * subject refused an earlier ply, or it broke down. */
typedef struct {
    bool is_right;
    const Failure *wrong;
    const Failure *broken;
} Experiment;

void experimenter_set_budget(Experimenter *experimenter, size_t requests, double seconds);
bool experimenter_is_spent(const Experimenter *experimenter);
void experimenter_free(Experimenter *experimenter);

const Failure *experimenter_keep(Experimenter *experimenter, const Failure *failure);

/* As the subject's ask, but "unsupported" once the budget is spent. */
void experiment_ask(Experimenter *experimenter, const Question *question, Answer *answer);

/* Reasons are not compared. */
Experiment experiment_run(Experimenter *experimenter, const Question *question);

/* The same about another query or move in the question's state. */
Experiment experiment_on(Experimenter *experimenter, Question question, Query query,
                         const char *move);

/* The failure that this answer would be, with the reference's as the expected one. */
const Failure *experiment_failure(Experimenter *experimenter, const Question *question,
                                  const char *answer);

/* What the reference says, with nothing asked of the subject. Strings last as the experimenter. */

/* NULL if it refuses the history. */
const char *reference_answer(Experimenter *experimenter, Question question, Query query);
void question_examine(const Question *question, MoveFeatures *features);
bool question_can_occur(const Question *question);

/* The question after only the first plies of its history. *next becomes the following one, or "",
 * unless `next` is NULL. */
Question question_after(Experimenter *experimenter, Question question, int plies,
                        const char **next);

#endif
