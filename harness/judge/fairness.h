/* Which questions it is fair to put to a subject. A false alarm is worse than a skip. */
#ifndef QIREF_JUDGE_FAIRNESS_H
#define QIREF_JUDGE_FAIRNESS_H

#include "subject/subject.h"

/* Whether the reference's answer is the same under `other` as under the question's own variant, in
 * a position that is no less possible there. For a result, `other`'s options must not have ended
 * the game before its last ply. */
bool is_unchanged_under(const Question *question, const Variant *other);

/* Whether the game was over before the last ply of the history. A program may stop there. */
bool plays_past_end(const Question *question);

/* Whether the question is for a result, and plays past the end only under `other`'s options. */
bool ends_sooner_under(const Question *question, const Variant *other);

/* Whether the question is for a result on which engines disagree. */
bool is_disputed(const Question *question);

/* Whether a program need answer at all. Once a game has been cut short, as by the taking of a
 * general or a win at checkers, it need only know the result and the positions. It owes no
 * disputed result. */
bool is_answer_owed(const Question *question);

/* Whether a perft question is within the limit: by its expected count, and by the size of the
 * tree's first levels, so that a mistyped depth does not run for days. A mistyped count
 * over the limit is within it if the tree is small. */
bool is_perft_within(const Question *question, const char *expected, uint64_t limit);

#endif
