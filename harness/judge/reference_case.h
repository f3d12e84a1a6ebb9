/* Cases that expect what the reference answers, for `hunt` and `export`. No shipped case is one. */
#ifndef QIREF_JUDGE_REFERENCE_CASE_H
#define QIREF_JUDGE_REFERENCE_CASE_H

#include "base/memory.h"
#include "cases/case.h"
#include "subject/subject.h"

/* A case that expects the reference's answer to the question, with its strings in the arena. */
Case case_from_question(const Question *question, Arena *arena);

#endif
