/* Which questions it is fair to put to a subject. A false alarm is worse than a skip. */
#ifndef QIREF_JUDGE_FAIRNESS_H
#define QIREF_JUDGE_FAIRNESS_H

#include "subject/subject.h"

/* Whether the reference's answer is the same under `other` as under the question's own variant, in
 * a position that is no less possible there. */
bool is_unchanged_under(const Question *question, const Variant *other);

/* Whether a program need answer at all. Once a game has been cut short, as by the taking of a
 * general or a win at checkers, it need only know the result and the positions. */
bool is_answer_owed(const Question *question);

/* Whether a perft question is within the limit: by its expected count, and by the size of the
 * tree's first levels, so that a mistyped depth does not run for days. A mistyped count
 * over the limit is within it if the tree is small. */
bool is_perft_within(const Question *question, const char *expected, uint64_t limit);

#endif
