/* A failure's two answers in plain words, in the user's language and safe for a terminal. */
#ifndef QIREF_OUTPUT_ANSWER_WORDING_H
#define QIREF_OUTPUT_ANSWER_WORDING_H

#include "judge/failure.h"

/* Such as "b0c2 is illegal (horse.leg)" or "Red has won". What a broken answer did may take
 * several lines. */
void text_add_expected(Text *text, const Failure *failure);
void text_add_actual(Text *text, const Failure *failure);

/* Both, on one line. */
void text_add_difference(Text *text, const Failure *failure);

/* Of a question that takes yes or no, however the failure's aspect spells them. */
bool failure_expects_yes(const Failure *failure);

/* The name of the side that a result says has won; NULL for any other result. */
const char *answer_winner_name(const Game *game, const char *result);

/* The name of the side to move after the question's history. */
const char *question_mover_name(const Question *question);

/* How two move lists differ. Its owner calls list_difference_free. */
typedef struct {
    Text missing;
    Text illegal;
    Text repeated;
} ListDifference;

ListDifference list_difference_of(const Failure *failure);
void list_difference_free(ListDifference *difference);

/* Whether the reference does not give the expected answer, or would take too long to tell. Either
 * it or the case is then wrong, and nothing may be explained in the reference's words. */
bool failure_disputes_reference(const Failure *failure);

#endif
