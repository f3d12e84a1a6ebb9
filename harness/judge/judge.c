#include "judge/judge.h"

#include "base/memory.h"
#include "base/words.h"
#include "game/notation.h"
#include "judge/fairness.h"
#include "subject/reference.h"

#include <stdlib.h>

enum {
    QUICK_PERFT = 50
};

const char *const status_names[] = {
    [STATUS_PASSED] = "passed", [STATUS_FAILED] = "failed", [STATUS_SKIPPED] = "skipped"};

/* One case under one of its variants. The verdict is "skipped" until something has been checked. */
typedef struct {
    const Case *c;
    Subject *subject;
    Thoroughness thoroughness;
    Variant variant;
    Text played;    /* the history, and the move unless it stays */
    Question asked; /* the last one, as the subject got it */
    Answer answer;
    Verdict verdict;
} Trial;

static Question question_about(const Trial *trial, Query query, const char *history)
{
    return (Question){.query = query,
                      .variant = trial->variant,
                      .position = trial->c->position,
                      .history = history,
                      .move = query == QUERY_LEGAL ? trial->c->move : NULL};
}

static void note_skip(Trial *trial, Skip skip, const char *lacking)
{
    if (trial->verdict.lacking == NULL) {
        trial->verdict.skip = skip;
        trial->verdict.lacking = copy_string(lacking);
    }
}

static void note_pass(Trial *trial)
{
    if (trial->verdict.status == STATUS_SKIPPED)
        trial->verdict.status = STATUS_PASSED;
}

/* Fails the case on the last question and answer. */
static void note_failure(Trial *trial, const char *aspect, const char *expected, const char *actual,
                         const Rule *reason)
{
    Failure failure = {.question = trial->asked,
                       .aspect = aspect,
                       .expected = expected,
                       .actual = actual,
                       .answer = text_string(&trial->answer.value),
                       .expected_rule = reason != NULL ? reason->id : "",
                       .actual_rule = trial->answer.rule,
                       .is_broken = trial->answer.kind == ANSWER_BROKEN};
    trial->verdict.status = STATUS_FAILED;
    trial->verdict.failure = failure_copy(&failure);
}

/* A refused ply is reported as a wrong verdict on that move. */
static void note_refusal(Trial *trial)
{
    Text before = {0};
    Text move = {0};
    const char *rest = trial->asked.history;
    for (int ply = 0; ply < trial->answer.ply; ply++) {
        text_add_item(&before, " ", text_string(&move));
        next_word(&rest, &move);
    }
    trial->asked.query = QUERY_LEGAL;
    trial->asked.history = text_string(&before);
    trial->asked.move = text_string(&move);
    text_set(&trial->answer.value, "no");
    note_failure(trial, "history", "legal", "refused", NULL);
    text_free(&before);
    text_free(&move);
}

static bool is_fair(const Trial *trial, const Question *question)
{
    const Variant *follows = trial->subject->follows;
    return follows == NULL || (is_unchanged_under(question, follows) && is_answer_owed(question));
}

/* True if there is an answer to compare. Anything else has been noted in the verdict. */
static bool ask(Trial *trial, Question question, const char *aspect, const char *expected)
{
    if (trial->verdict.status == STATUS_FAILED)
        return false;
    if (!is_fair(trial, &question)) {
        note_skip(trial, SKIP_VARIANT, NULL);
        return false;
    }
    if (trial->subject->follows != NULL)
        question.variant = *trial->subject->follows;
    trial->asked = question;
    trial->subject->ask(trial->subject, &question, &trial->answer);

    const char *value = text_string(&trial->answer.value);
    if (trial->answer.kind == ANSWER_UNSUPPORTED)
        note_skip(trial, SKIP_UNSUPPORTED, value);
    else if (trial->answer.kind == ANSWER_REFUSED)
        note_refusal(trial);
    else if (trial->answer.kind == ANSWER_BROKEN)
        note_failure(trial, aspect, expected, value, NULL);
    return trial->answer.kind == ANSWER_GIVEN;
}

static bool answer_is(const Trial *trial, const char *value)
{
    return is_same(text_string(&trial->answer.value), value);
}

static const Rule *reason_for(const Trial *trial, ReasonUse use)
{
    return case_reason_use(trial->c) == use ? trial->c->expect.reason : NULL;
}

/* The reason in the last answer, where the subject gives one. */
static void check_reason(Trial *trial, const Rule *reason)
{
    const char *given = trial->answer.rule;
    if (reason != NULL && *given != '\0' && !is_same(given, reason->id))
        note_failure(trial, "reason", reason->id, given, reason);
}

static void check_value(Trial *trial, Question question, const char *expected, const Rule *reason)
{
    const char *aspect = query_names[question.query];
    if (expected == NULL || !ask(trial, question, aspect, expected))
        return;
    note_pass(trial);
    if (answer_is(trial, expected))
        check_reason(trial, reason);
    else
        note_failure(trial, aspect, expected, text_string(&trial->answer.value), reason);
}

/* The position in which the case's move is tried. */
static void add_position_before(Text *position, const Trial *trial)
{
    Question question = question_about(trial, QUERY_POSITION, trial->c->history);
    add_position_reached(position, &question);
}

/* Checks a legal move's effect as far as the subject's answers tell the effects apart. */
static void check_legal_effect(Trial *trial)
{
    const Game *game = trial->variant.game;
    const Effect effect = trial->c->expect.effect;
    const char *expected = effect_names[effect];
    const char *played = text_string(&trial->played);
    Text before = {0};
    add_position_before(&before, trial);

    bool is_quick = trial->thoroughness == THOROUGHNESS_QUICK;
    if ((effect == EFFECT_WIN || !is_quick) &&
        ask(trial, question_about(trial, QUERY_RESULT, played), "effect", expected)) {
        const Rule *reason = reason_for(trial, REASON_FOR_RESULT);
        bool wins = answer_is(trial, game->side_to_move(before.chars));
        if (wins != (effect == EFFECT_WIN))
            note_failure(trial, "effect", expected, wins ? "win" : trial->answer.value.chars,
                         reason);
        else
            check_reason(trial, reason);
    }
    if ((effect == EFFECT_CAPTURE || (effect == EFFECT_MOVE && !is_quick)) &&
        ask(trial, question_about(trial, QUERY_POSITION, played), "effect", expected)) {
        bool takes =
            game->count_pieces(trial->answer.value.chars) < game->count_pieces(before.chars);
        if (takes != (effect == EFFECT_CAPTURE))
            note_failure(trial, "effect", expected, takes ? "capture" : "move", NULL);
    }
    text_free(&before);
}

/* False if the subject's variant gives the move another effect, which voids the whole case. */
static bool check_effect(Trial *trial)
{
    const Effect effect = trial->c->expect.effect;
    const char *expected = effect_names[effect];
    Question legal = question_about(trial, QUERY_LEGAL, trial->c->history);
    Question result = question_about(trial, QUERY_RESULT, text_string(&trial->played));
    if (!is_fair(trial, &legal) || (effect == EFFECT_WIN && !is_fair(trial, &result)))
        return false;
    if (!ask(trial, legal, "effect", expected))
        return true;

    note_pass(trial);
    const Rule *reason = reason_for(trial, REASON_FOR_REFUSAL);
    bool allowed = answer_is(trial, "yes");
    if (allowed == (effect == EFFECT_STAY))
        note_failure(trial, "effect", expected, allowed ? "move" : "stay", reason);
    else if (allowed)
        check_legal_effect(trial);
    else
        check_reason(trial, reason);
    return true;
}

/* A reason for the end of the game may stand with no result, and then only says that it ended. */
static void check_result(Trial *trial, Question question)
{
    const Expectation *expect = &trial->c->expect;
    const Rule *reason = reason_for(trial, REASON_FOR_RESULT);
    if (expect->result != NULL) {
        check_value(trial, question, expect->result, reason);
    } else if (reason != NULL && ask(trial, question, "reason", reason->id)) {
        note_pass(trial);
        if (answer_is(trial, "ongoing"))
            note_failure(trial, "reason", reason->id, "ongoing", reason);
        else
            check_reason(trial, reason);
    }
}

static void check_numbered(Trial *trial, Question question, const Numbered *entry)
{
    uint64_t limit =
        trial->thoroughness == THOROUGHNESS_QUICK ? QUICK_PERFT : trial->subject->perft_limit;
    for (; entry != NULL; entry = entry->next) {
        question.number = entry->number;
        if (question.query == QUERY_PERFT && trial->thoroughness != THOROUGHNESS_DEEP &&
            !is_perft_within(&question, entry->value, limit))
            note_skip(trial, SKIP_DEEP, NULL);
        else
            check_value(trial, question, entry->value, NULL);
    }
}

/* Any of a notation's texts may be written. `first` is the first of them. */
static void check_writing(Trial *trial, Question question, const MoveText *first)
{
    const Notation *notation = trial->variant.game->notation;
    Text expected = {0};
    for (const MoveText *text = first; text != NULL && text->notation == first->notation;
         text = text->next)
        text_add_item(&expected, " | ", text->text);
    question.query = QUERY_WRITE;
    if (ask(trial, question, "text", expected.chars)) {
        const char *written = text_string(&trial->answer.value);
        bool is_listed = false;
        for (const MoveText *text = first; text != NULL && text->notation == first->notation;
             text = text->next)
            is_listed |= notation->is_same_text(text->text, written);
        note_pass(trial);
        if (!is_listed)
            note_failure(trial, "text", expected.chars, written, NULL);
    }
    text_free(&expected);
}

static void check_texts(Trial *trial)
{
    Question question = question_about(trial, QUERY_READ, trial->c->history);
    question.move = trial->c->move;
    question.number = -1;
    for (const MoveText *text = trial->c->expect.texts; text != NULL; text = text->next) {
        const bool is_first = question.number != text->notation;
        question.number = text->notation;
        question.text = NULL;
        if (is_first)
            check_writing(trial, question, text);
        question.text = text->text;
        check_value(trial, question, trial->c->move, NULL);
    }
}

/* The order is from the particular to the general, so that the first failure says the most. */
static void check_expectations(Trial *trial)
{
    const Expectation *expect = &trial->c->expect;
    const char *played = text_string(&trial->played);
    /* A case about a ruling that the subject's rules lack must not pass on its move's legality
     * alone. */
    const Question result = question_about(trial, QUERY_RESULT, played);
    if (expect->result != NULL && !is_fair(trial, &result)) {
        note_skip(trial, SKIP_VARIANT, NULL);
        return;
    }
    if (expect->effect != EFFECT_UNSTATED && !check_effect(trial))
        return;
    check_texts(trial);
    check_value(trial, question_about(trial, QUERY_VALID, ""), expect->valid,
                reason_for(trial, REASON_FOR_INVALIDITY));
    check_value(trial, question_about(trial, QUERY_POSITION, played), expect->position, NULL);
    check_value(trial, question_about(trial, QUERY_MOVES, played), expect->moves, NULL);
    check_value(trial, question_about(trial, QUERY_CHECK, played), expect->check, NULL);
    check_result(trial, result);
    check_numbered(trial, question_about(trial, QUERY_UNDO, played), expect->undo);
    check_numbered(trial, question_about(trial, QUERY_PERFT, played), expect->perft);
}

Verdict judge_case(const Case *c, Subject *subject, Thoroughness thoroughness)
{
    Trial trial = {
        .c = c, .subject = subject, .thoroughness = thoroughness, .verdict.status = STATUS_SKIPPED};
    const Variant *follows = subject->follows;
    if (follows != NULL && follows->game != case_game(c))
        return trial.verdict;

    case_add_played(c, &trial.played);
    for (int cursor = 0; variant_set_next(&c->variants, &cursor, &trial.variant);) {
        check_expectations(&trial);
        if (follows != NULL && trial.verdict.status != STATUS_SKIPPED)
            break; /* it would only be asked the same again */
    }
    text_free(&trial.played);
    text_free(&trial.answer.value);
    return trial.verdict;
}

void verdict_free(Verdict *verdict)
{
    free(verdict->lacking);
    free(verdict->failure);
    *verdict = (Verdict){0};
}
