/* An expectation that a subject did not meet. */
#ifndef QIREF_JUDGE_FAILURE_H
#define QIREF_JUDGE_FAILURE_H

#include "subject/subject.h"

/* Whole in itself: it owns its strings, the question's too, and points to no case. */
typedef struct {
    Question question;
    const char *aspect; /* the key under `expect`, or "history" for a move that was not played */
    const char *expected;
    const char *actual;
    const char *answer;        /* as the subject gave it, which `actual` may interpret */
    const char *expected_rule; /* "" for none */
    const char *actual_rule;   /* "" for none */
    bool is_broken;            /* the subject gave no answer, and `actual` says what it did */
} Failure;

/* A copy in one block, which the caller frees with free(). */
Failure *failure_copy(const Failure *failure);

/* Whether `expected` and `actual` are both sorted lists of moves. */
static inline bool lists_differ(const Failure *failure)
{
    return failure->question.query == QUERY_MOVES && !failure->is_broken;
}

#endif
