#include "diagnosis/experiment.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "base/words.h"
#include "judge/fairness.h"
#include "subject/reference.h"

#include <stdlib.h>

void experimenter_set_budget(Experimenter *experimenter, size_t requests, double seconds)
{
    experimenter->requests_left = requests;
    experimenter->deadline = now() + seconds;
}

bool experimenter_is_spent(const Experimenter *experimenter)
{
    return experimenter->requests_left == 0 || experimenter->subject->stopped != NULL ||
           interrupt_is_due() || now() > experimenter->deadline;
}

void experimenter_free(Experimenter *experimenter)
{
    for (size_t i = 0; i < experimenter->failure_count; i++)
        free(experimenter->failures[i]);
    free(experimenter->failures);
    free(experimenter->cleared);
    arena_free(&experimenter->arena);
}

void experiment_ask(Experimenter *experimenter, const Question *question, Answer *answer)
{
    Subject *subject = experimenter->subject;
    if (experimenter_is_spent(experimenter) ||
        subject->cost(subject, question) == CANNOT_BE_ASKED || !is_answer_owed(question)) {
        answer_set(answer, ANSWER_UNSUPPORTED, "", NULL);
        return;
    }
    if (experimenter->restarts)
        subject = subject->clone(subject);
    const size_t before = subject->requests;
    subject->ask(subject, question, answer);
    const size_t used = subject->requests - before;
    experimenter->requests_left -=
        used < experimenter->requests_left ? used : experimenter->requests_left;
    if (experimenter->restarts)
        subject->free(subject);
}

const Failure *experimenter_keep(Experimenter *experimenter, const Failure *failure)
{
    experimenter->failures =
        array_make_room(experimenter->failures, experimenter->failure_count, sizeof(Failure *));
    return experimenter->failures[experimenter->failure_count++] = failure_copy(failure);
}

static const Failure *keep_failure(Experimenter *experimenter, const Question *question,
                                   const Answer *right, const Answer *given)
{
    return experimenter_keep(experimenter, &(Failure){.question = *question,
                                                      .aspect = query_names[question->query],
                                                      .expected = text_string(&right->value),
                                                      .actual = text_string(&given->value),
                                                      .answer = text_string(&given->value),
                                                      .expected_rule = right->rule,
                                                      .actual_rule = given->rule,
                                                      .is_broken = given->kind == ANSWER_BROKEN});
}

static void clear_suspects(Experimenter *experimenter, const Question *allowed)
{
    MoveFeatures features;
    question_examine(allowed, &features);
    for (int i = 0; !features.is_ambiguous && i < features.suspect_count; i++) {
        experimenter->cleared =
            array_make_room(experimenter->cleared, experimenter->cleared_count, sizeof(uint64_t));
        experimenter->cleared[experimenter->cleared_count++] = suspect_key(&features.suspects[i]);
    }
}

Experiment experiment_run(Experimenter *experimenter, const Question *question)
{
    Experiment result = {0};
    Answer right = {0};
    Answer given = {0};
    experiment_ask(experimenter, question, &given);
    if (given.kind == ANSWER_GIVEN || given.kind == ANSWER_BROKEN) {
        ask_reference(question, &right);
        result.is_right = is_same_value(&right, &given);
        if (!result.is_right && right.kind == ANSWER_GIVEN)
            *(given.kind == ANSWER_BROKEN ? &result.broken : &result.wrong) =
                keep_failure(experimenter, question, &right, &given);
    }
    if (result.is_right && question->query == QUERY_LEGAL && is_same(right.value.chars, "yes"))
        clear_suspects(experimenter, question);
    text_free(&right.value);
    text_free(&given.value);
    return result;
}

Experiment experiment_on(Experimenter *experimenter, Question question, Query query,
                         const char *move)
{
    question.query = query;
    question.move = move;
    question.text = NULL;
    question.sample = 0;
    return experiment_run(experimenter, &question);
}

const Failure *experiment_failure(Experimenter *experimenter, const Question *question,
                                  const char *answer)
{
    Answer right = {0};
    Answer given = {0};
    ask_reference(question, &right);
    answer_set(&given, ANSWER_GIVEN, answer, NULL);
    const Failure *failure = keep_failure(experimenter, question, &right, &given);
    text_free(&right.value);
    text_free(&given.value);
    return failure;
}

const char *reference_answer(Experimenter *experimenter, Question question, Query query)
{
    Answer right = {0};
    question.query = query;
    ask_reference(&question, &right);
    const char *value = right.kind == ANSWER_GIVEN
                            ? arena_copy(&experimenter->arena, text_string(&right.value))
                            : NULL;
    text_free(&right.value);
    return value;
}

void question_examine(const Question *question, MoveFeatures *features)
{
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    game->hooks->examine(match, question->query,
                         question->query == QUERY_LEGAL ? question->move : NULL, features);
    game->match_free(match);
}

bool question_can_occur(const Question *question)
{
    const Game *game = question->variant.game;
    Match *match = game->match_new(&question->variant, question->position);
    const bool is_valid = game->position_refusal(match) == NULL;
    game->match_free(match);
    return is_valid;
}

Question question_after(Experimenter *experimenter, Question question, int plies, const char **next)
{
    Text text = {0};
    const char *rest = question.history;
    text_add_first_words(&text, rest, plies);
    rest += text.length;
    question.history = arena_copy(&experimenter->arena, text_string(&text));
    if (next != NULL)
        *next = words_next(&rest, &text) ? arena_copy(&experimenter->arena, text.chars) : "";
    text_free(&text);
    return question;
}
