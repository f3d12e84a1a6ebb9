/* From a failure to a case that asks the same and expects the same. */
#ifndef QIREF_JUDGE_FAILURE_CASE_H
#define QIREF_JUDGE_FAILURE_CASE_H

#include "cases/case.h"
#include "judge/failure.h"

/* The cases have no id. They point into the failure and into the arena. */
typedef struct {
    Case *cases; /* one, or one for each move of a sampled list that the subject broke down on */
    int count;
    bool lacks_effect; /* of the one case's move, which is legal; the user has to say which */
} FailureCases;

/* `blamed` is the rule of the failure's cause, or NULL. */
FailureCases failure_cases(const Failure *failure, const Rule *blamed, Arena *arena);

#endif
