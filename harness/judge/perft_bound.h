/* Keeping the reference from counting without end when one of its rules is far too lax. */
#ifndef QIREF_JUDGE_PERFT_BOUND_H
#define QIREF_JUDGE_PERFT_BOUND_H

#include "subject/subject.h"

/* True only if the reference's count is certainly above `expected`. That is sought only where the
 * first levels promise a tree above `limit` and far above `expected`, or show the plain rules to be
 * too lax. The search stops as soon as it has counted more than `expected`. */
bool perft_bound_is_exceeded(const Question *question, uint64_t expected, uint64_t limit);

#endif
