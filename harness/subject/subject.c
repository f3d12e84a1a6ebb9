#include "subject/subject.h"

#include "game/notation.h"

#include <stdio.h>

bool question_is_algebraic(const Question *question)
{
    return query_is_about_notation(question->query) &&
           notation_is_algebraic(question->variant.game, question->number);
}

void answer_set(Answer *answer, AnswerKind kind, const char *value, const char *rule)
{
    answer->kind = kind;
    answer->ply = 0;
    text_set(&answer->value, value);
    snprintf(answer->rule, sizeof answer->rule, "%s", rule != NULL ? rule : "");
}

bool is_same_value(const Answer *one, const Answer *other)
{
    return one->kind == other->kind && one->ply == other->ply &&
           is_same(text_string(&one->value), text_string(&other->value));
}

bool is_same_answer(const Answer *one, const Answer *other)
{
    return is_same_value(one, other) && is_same(one->rule, other->rule);
}
