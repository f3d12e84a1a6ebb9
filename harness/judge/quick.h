/* The few cases that test the most, for a program that is slow to answer. */
#ifndef QIREF_JUDGE_QUICK_H
#define QIREF_JUDGE_QUICK_H

#include "cases/suite.h"
#include "subject/subject.h"

enum {
    QUICK_REQUESTS = 500
};

/* Keeps cases that take the subject at most `budget` requests: first one for each table column and
 * side, then those that add the most kinds of move and state for what they cost in
 * requests and plies. */
void quick_keep_cases(Suite *suite, const Subject *subject, int budget);

#endif
