#include "diagnosis/disagreement.h"

#include "base/words.h"
#include "subject/reference.h"

#include <stdlib.h>

Failure *disagreement(Subject *subject, const Question *question)
{
    Answer right = {0};
    Answer given = {0};
    ask_reference(question, &right);
    answer_set(&given, ANSWER_UNSUPPORTED, "", NULL);
    if (right.kind == ANSWER_GIVEN)
        subject->ask(subject, question, &given);

    Failure *failure = NULL;
    if (given.kind == ANSWER_BROKEN ||
        (given.kind == ANSWER_GIVEN && !is_same_value(&right, &given)))
        failure = failure_copy(&(Failure){.question = *question,
                                          .aspect = query_names[question->query],
                                          .expected = text_string(&right.value),
                                          .actual = text_string(&given.value),
                                          .answer = text_string(&given.value),
                                          .expected_rule = right.rule,
                                          .actual_rule = given.rule,
                                          .is_broken = given.kind == ANSWER_BROKEN});
    text_free(&right.value);
    text_free(&given.value);
    return failure;
}

/* The failure one ply down: of the first move whose count differs. */
static Failure *wrong_branch(Subject *subject, const Question *parent)
{
    Question question = *parent;
    question.query = QUERY_MOVES;
    Answer moves = {0};
    ask_reference(&question, &moves);

    Text move = {0};
    Text history = {0};
    Failure *failure = NULL;
    question.query = QUERY_PERFT;
    question.number--;
    for (const char *rest = text_string(&moves.value);
         failure == NULL && words_next(&rest, &move);) {
        text_set(&history, parent->history);
        text_add_item(&history, " ", move.chars);
        question.history = history.chars;
        failure = disagreement(subject, &question);
    }
    text_free(&move);
    text_free(&history);
    text_free(&moves.value);
    return failure;
}

Failure *descend(Subject *subject, const Failure *perft)
{
    Question question = perft->question;
    question.query = QUERY_MOVES;
    Failure *failure = disagreement(subject, &question);
    if (failure != NULL)
        return failure;

    Failure *branch = perft->question.number > 1 ? wrong_branch(subject, &perft->question) : NULL;
    if (branch == NULL || branch->is_broken)
        failure = failure_copy(perft);
    else
        failure = descend(subject, branch);
    free(branch);
    return failure;
}
