#include "judge/judge.h"

#include "base/memory.h"
#include "base/words.h"
#include "game/notation.h"
#include "game/wire_format.h"
#include "judge/algebraic.h"
#include "judge/fairness.h"
#include "judge/perft_bound.h"
#include "judge/restating.h"
#include "subject/reference.h"
#include "subject/sample.h"

#include <stdlib.h>

enum {
    QUICK_PERFT = 50,
    QUICK_SAMPLE = 2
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
    bool is_cut_off; /* the subject stopped before it had answered everything */
} CaseRun;

static Question question_about(const CaseRun *run, Query query, const char *history)
{
    return (Question){.query = query,
                      .variant = run->variant,
                      .position = run->c->position,
                      .history = history,
                      .move = query == QUERY_LEGAL ? run->c->move : NULL};
}

static void note_skip(CaseRun *run, Skip skip, const char *lacking)
{
    if (run->verdict.lacking == NULL) {
        run->verdict.skip = skip;
        run->verdict.lacking = copy_string(lacking);
    }
}

static void note_pass(CaseRun *run)
{
    if (run->verdict.status == STATUS_SKIPPED)
        run->verdict.status = STATUS_PASSED;
}

/* Fails the case on the last question and answer. */
static void note_failure(CaseRun *run, const char *aspect, const char *expected, const char *actual,
                         const Rule *reason)
{
    Failure failure = {.question = run->asked,
                       .aspect = aspect,
                       .expected = expected,
                       .actual = actual,
                       .answer = text_string(&run->answer.value),
                       .expected_rule = reason != NULL ? reason->id : "",
                       .actual_rule = run->answer.rule,
                       .is_broken = run->answer.kind == ANSWER_BROKEN};
    run->verdict.status = STATUS_FAILED;
    run->verdict.failure = failure_copy(&failure);
}

/* A refused move, or an attempt that is legal, is reported as a wrong verdict on that move. */
static void note_refusal(CaseRun *run)
{
    Text before = {0};
    Text move = {0};
    history_split(run->asked.history, run->answer.ply, &before, &move);
    const char *attempted = ply_attempted_move(move.chars);
    run->asked.query = QUERY_LEGAL;
    run->asked.history = text_string(&before);
    run->asked.move = attempted != NULL ? attempted : move.chars;
    text_set(&run->answer.value, attempted != NULL ? "yes" : "no");
    if (attempted != NULL)
        note_failure(run, "history", "refused", "legal", NULL);
    else
        note_failure(run, "history", "legal", "refused", NULL);
    text_free(&before);
    text_free(&move);
}

/* A result that is disputed under the case's options need not be under the subject's. */
static bool is_owed_under(Question question, const Variant *follows)
{
    if (question.query == QUERY_RESULT && question.variant.profile == follows->profile)
        question.variant = *follows;
    return is_answer_owed(&question);
}

static bool is_fair(const CaseRun *run, const Question *question)
{
    const Variant *follows = run->subject->follows;
    Question whole = *question;
    whole.sample = 0;
    return follows == NULL ||
           (is_unchanged_under(&whole, follows) && is_owed_under(whole, follows));
}

static void note_unfair(CaseRun *run, Question question)
{
    question.variant = *run->subject->follows;
    note_skip(run, is_disputed(&question) ? SKIP_DISPUTED : SKIP_VARIANT, NULL);
}

/* True if there is an answer to compare. Anything else has been noted in the verdict. */
static bool ask(CaseRun *run, Question question, const char *aspect, const char *expected)
{
    if (run->verdict.status == STATUS_FAILED)
        return false;
    if (!is_fair(run, &question)) {
        note_unfair(run, question);
        return false;
    }
    if (run->subject->follows != NULL)
        question.variant = *run->subject->follows;
    run->asked = question;
    run->subject->ask(run->subject, &question, &run->answer);

    const char *value = text_string(&run->answer.value);
    if (run->answer.kind == ANSWER_GIVEN && run->subject->samples_lists)
        run->verdict.is_sampled |=
            question.query == QUERY_MOVES || run->subject->cost(run->subject, &question) > 1;
    if (run->answer.kind == ANSWER_UNSUPPORTED && is_same(value, NO_LONGER_ASKED))
        run->is_cut_off = true;
    else if (run->answer.kind == ANSWER_UNSUPPORTED)
        note_skip(run, SKIP_UNSUPPORTED, value);
    else if (run->answer.kind == ANSWER_REFUSED)
        note_refusal(run);
    else if (run->answer.kind == ANSWER_BROKEN)
        note_failure(run, aspect, expected, value, NULL);
    return run->answer.kind == ANSWER_GIVEN;
}

static bool answer_is(const CaseRun *run, const char *value)
{
    return is_same(text_string(&run->answer.value), value);
}

static const Rule *reason_for(const CaseRun *run, ReasonUse use)
{
    return case_reason_use(run->c) == use ? run->c->expect.reason : NULL;
}

/* The reason in the last answer, where the subject gives one. */
static void check_reason(CaseRun *run, const Rule *reason)
{
    const char *given = run->answer.rule;
    if (reason != NULL && *given != '\0' && !is_same(given, reason->id))
        note_failure(run, "reason", reason->id, given, reason);
}

static void check_value(CaseRun *run, Question question, const char *expected, const Rule *reason)
{
    const char *aspect = query_names[question.query];
    if (expected == NULL || !ask(run, question, aspect, expected))
        return;
    note_pass(run);
    if (answer_is(run, expected))
        check_reason(run, reason);
    else
        note_failure(run, aspect, expected, text_string(&run->answer.value), reason);
}

static void check_moves(CaseRun *run, Question question)
{
    if (run->c->expect.moves == NULL)
        return;
    const Subject *subject = run->subject;
    if (subject->samples_lists && subject->cost(subject, &question) != CANNOT_BE_ASKED) {
        if (run->thoroughness == THOROUGHNESS_QUICK)
            question.sample = QUICK_SAMPLE;
        else if (subject->is_start_only)
            question.sample = sample_size_for_history(&question);
    }
    Text expected = {0};
    text_add(&expected, run->c->expect.moves);
    sample_restrict_list(&question, &expected);
    check_value(run, question, text_string(&expected), NULL);
    text_free(&expected);
}

/* The position in which the case's move is tried. */
static void write_position_before(Text *position, const CaseRun *run)
{
    Question question = question_about(run, QUERY_POSITION, run->c->history);
    text_add_position_reached(position, &question);
}

/* Checks a legal move's effect as far as the subject's answers tell the effects apart. */
static void check_legal_effect(CaseRun *run)
{
    const Game *game = run->variant.game;
    const Effect effect = run->c->expect.effect;
    const char *expected = effect_names[effect];
    const char *played = text_string(&run->played);
    Text before = {0};
    write_position_before(&before, run);

    bool is_quick = run->thoroughness == THOROUGHNESS_QUICK;
    if ((effect == EFFECT_WIN || !is_quick) &&
        ask(run, question_about(run, QUERY_RESULT, played), "effect", expected)) {
        const Rule *reason = reason_for(run, REASON_FOR_RESULT);
        bool wins = answer_is(run, game->side_to_move(before.chars));
        if (wins != (effect == EFFECT_WIN))
            note_failure(run, "effect", expected, wins ? "win" : run->answer.value.chars, reason);
        else
            check_reason(run, reason);
    }
    if ((effect == EFFECT_CAPTURE || (effect == EFFECT_MOVE && !is_quick)) &&
        ask(run, question_about(run, QUERY_POSITION, played), "effect", expected)) {
        bool takes = game->count_pieces(run->answer.value.chars) < game->count_pieces(before.chars);
        if (takes != (effect == EFFECT_CAPTURE))
            note_failure(run, "effect", expected, takes ? "capture" : "move", NULL);
    }
    text_free(&before);
}

/* False if the subject's variant gives the move another effect, which voids the whole case. */
static bool check_effect(CaseRun *run)
{
    const Effect effect = run->c->expect.effect;
    const char *expected = effect_names[effect];
    Question legal = question_about(run, QUERY_LEGAL, run->c->history);
    Question result = question_about(run, QUERY_RESULT, text_string(&run->played));
    if (!is_fair(run, &legal))
        return false;
    if (effect == EFFECT_WIN && !is_fair(run, &result)) {
        note_unfair(run, result);
        return false;
    }
    if (!ask(run, legal, "effect", expected))
        return true;

    note_pass(run);
    const Rule *reason = reason_for(run, REASON_FOR_REFUSAL);
    bool allowed = answer_is(run, "yes");
    if (allowed == (effect == EFFECT_STAY))
        note_failure(run, "effect", expected, allowed ? "move" : "stay", reason);
    else if (allowed)
        check_legal_effect(run);
    else
        check_reason(run, reason);
    return true;
}

/* A reason for the end of the game may stand with no result, and then only says that it ended. */
static void check_result(CaseRun *run, Question question)
{
    const Expectation *expect = &run->c->expect;
    const Rule *reason = reason_for(run, REASON_FOR_RESULT);
    if (expect->result != NULL) {
        check_value(run, question, expect->result, reason);
    } else if (reason != NULL && ask(run, question, "reason", reason->id)) {
        note_pass(run);
        if (answer_is(run, "ongoing"))
            note_failure(run, "reason", reason->id, "ongoing", reason);
        else
            check_reason(run, reason);
    }
}

/* A program has a time-out, but the reference would finish any count, however long it took. */
static void check_perft(CaseRun *run, Question question, const char *expected)
{
    const Variant *follows = run->subject->follows;
    uint64_t count;
    if (run->subject->command != NULL || run->verdict.status == STATUS_FAILED ||
        (follows != NULL && !is_same_variant(follows, &question.variant)) ||
        !read_number(expected, UINT64_MAX, &count) ||
        !perft_bound_is_exceeded(&question, count, DEEP_PERFT)) {
        check_value(run, question, expected, NULL);
        return;
    }
    run->asked = question;
    answer_set(&run->answer, ANSWER_GIVEN, ">", NULL);
    text_add(&run->answer.value, expected);
    note_failure(run, query_names[QUERY_PERFT], expected, run->answer.value.chars, NULL);
}

static void check_numbered(CaseRun *run, Question question, const Numbered *entry)
{
    uint64_t limit =
        run->thoroughness == THOROUGHNESS_QUICK ? QUICK_PERFT : run->subject->perft_limit;
    for (; entry != NULL; entry = entry->next) {
        question.number = entry->number;
        if (question.query == QUERY_PERFT && run->thoroughness != THOROUGHNESS_DEEP &&
            !is_perft_within(&question, entry->value, limit)) {
            note_skip(run, SKIP_DEEP, NULL);
            run->verdict.has_uncounted = true;
        } else if (question.query == QUERY_PERFT) {
            check_perft(run, question, entry->value);
        } else {
            check_value(run, question, entry->value, NULL);
        }
    }
}

/* Any of a notation's texts may be written. `first` is the first of them. */
static void check_writing(CaseRun *run, Question question, const MoveText *first)
{
    const Notation *notation = run->variant.game->notation;
    Text expected = {0};
    for (const MoveText *text = first; text != NULL && text->notation == first->notation;
         text = text->next)
        text_add_item(&expected, " | ", text->text);
    question.query = QUERY_WRITE;
    if (ask(run, question, "text", expected.chars)) {
        const char *written = text_string(&run->answer.value);
        bool is_listed = false;
        for (const MoveText *text = first; text != NULL && text->notation == first->notation;
             text = text->next)
            is_listed |= notation->is_same_text(text->text, written);
        note_pass(run);
        if (!is_listed)
            note_failure(run, "text", expected.chars, written, NULL);
    }
    text_free(&expected);
}

/* Writes the move, and reads each text of the notation that `first` begins. */
static void check_algebraic(CaseRun *run, Question question, const MoveText *first)
{
    Text texts = {0};
    Text expected = {0};
    Text text = {0};
    question.text = NULL;
    question.number = algebraic_spell_texts(run->subject, run->variant.game, first, &texts);
    for (const char *rest = texts.chars; words_next(&rest, &text);)
        text_add_item(&expected, " | ", text.chars);
    question.query = QUERY_WRITE;
    if (ask(run, question, "text", expected.chars)) {
        const char *written = text_string(&run->answer.value);
        note_pass(run);
        if (!algebraic_accepts_written(run->subject, &run->asked, texts.chars, written))
            note_failure(run, "text", expected.chars, written, NULL);
    }
    question.query = QUERY_READ;
    for (const char *rest = texts.chars; words_next(&rest, &text);) {
        question.text = text.chars;
        if (!ask(run, question, query_names[QUERY_READ], question.move))
            continue;
        note_pass(run);
        if (!answer_is(run, question.move) &&
            !(answer_is(run, "none") &&
              algebraic_accepts_refusal(run->subject, &run->asked, texts.chars)))
            note_failure(run, query_names[QUERY_READ], question.move,
                         text_string(&run->answer.value), NULL);
    }
    text_free(&texts);
    text_free(&expected);
    text_free(&text);
}

/* Whether the case's first text is algebraic, and the subject cannot be asked to write that. */
static bool lacks_notation(const CaseRun *run)
{
    const Case *c = run->c;
    Question question = question_about(run, QUERY_WRITE, c->history);
    question.move = c->move;
    question.number = c->expect.texts != NULL ? c->expect.texts->notation : 0;
    return question_is_algebraic(&question) &&
           run->subject->cost(run->subject, &question) == CANNOT_BE_ASKED;
}

/* The subject gets the text in its own script and digits. A case that is about those has a text
 * for each way of writing, and the subject is spared the ones that it says it does not read.
 * It is never spared the first, or it might have nothing to read. */
static void check_reading(CaseRun *run, Question question, const char *text, bool is_first)
{
    const Case *c = run->c;
    Text own = {0};
    run->variant.game->wire_format->write_text(run->subject->dialect, text, &own);
    question.text = own.chars;
    if (!is_first && c->rule_count > 0 && is_same(c->rules[0]->id, "notation.script") &&
        !is_same(own.chars, text))
        note_skip(run, SKIP_UNSUPPORTED, "dialect");
    else
        check_value(run, question, c->move, NULL);
    text_free(&own);
}

static void check_malformed(CaseRun *run)
{
    Question question = question_about(run, QUERY_VALID, "");
    question.text = run->c->expect.malformed;
    if (question.text != NULL)
        check_value(run, question, "no", NULL);
}

static void check_texts(CaseRun *run)
{
    Question question = question_about(run, QUERY_READ, run->c->history);
    question.move = run->c->move;
    question.number = -1;
    for (const MoveText *text = run->c->expect.texts; text != NULL; text = text->next) {
        const bool is_first = question.number != text->notation;
        question.number = text->notation;
        if (question_is_algebraic(&question)) {
            if (is_first)
                check_algebraic(run, question, text);
            continue;
        }
        if (is_first)
            check_writing(run, question, text);
        check_reading(run, question, text->text, is_first);
    }
}

/* The order is from the particular to the general, so that the first failure says the most. */
static void check_expectations(CaseRun *run)
{
    const Expectation *expect = &run->c->expect;
    const char *played = text_string(&run->played);
    /* A case about a ruling that the subject's rules lack must not pass on its move's legality
     * alone. */
    const Question result = question_about(run, QUERY_RESULT, played);
    if (expect->result != NULL && !is_fair(run, &result)) {
        note_unfair(run, result);
        return;
    }
    /* Nor may one about a notation that it lacks. */
    if (expect->effect != EFFECT_UNSTATED && !lacks_notation(run) && !check_effect(run))
        return;
    check_texts(run);
    check_value(run, question_about(run, QUERY_VALID, ""), expect->valid,
                reason_for(run, REASON_FOR_INVALIDITY));
    check_malformed(run);
    check_value(run, question_about(run, QUERY_POSITION, played), expect->position, NULL);
    check_moves(run, question_about(run, QUERY_MOVES, played));
    check_value(run, question_about(run, QUERY_CHECK, played), expect->check, NULL);
    check_result(run, result);
    check_numbered(run, question_about(run, QUERY_UNDO, played), expect->undo);
    check_numbered(run, question_about(run, QUERY_PERFT, played), expect->perft);
}

/* An adapter does not say whether its program refused an attempt. If the program allows that move,
 * the case has failed on that verdict, and shows nothing about what a refusal leaves behind. */
static void check_attempts_of_failure(CaseRun *run)
{
    Failure *failure = run->verdict.failure;
    const char *rest = failure->question.history;
    Text before = {0};
    Text ply = {0};
    while (run->verdict.failure == failure && words_next(&rest, &ply)) {
        run->asked = (Question){QUERY_LEGAL, failure->question.variant, failure->question.position,
                                text_string(&before), .move = ply_attempted_move(ply.chars)};
        if (run->asked.move != NULL) {
            run->subject->ask(run->subject, &run->asked, &run->answer);
            if (run->answer.kind == ANSWER_GIVEN && answer_is(run, "yes"))
                note_failure(run, "history", "refused", "legal", NULL);
        }
        text_add_item(&before, " ", ply.chars);
    }
    if (run->verdict.failure != failure)
        free(failure);
    text_free(&before);
    text_free(&ply);
}

/* A subject that takes any options checks all that the case says under `depends`. */
static void check_dependences(CaseRun *run)
{
    const Case *c = run->c;
    Arena arena = {0};
    for (const Dependence *each = c->dependences; each != NULL; each = each->next) {
        Case restated;
        if (!restating_variant(c, each, &run->variant) ||
            !restate_case(c, &run->variant, &arena, &restated))
            continue;
        run->c = &restated;
        text_cut(&run->played, 0);
        case_write_played(&restated, &run->played);
        check_expectations(run);
        run->c = c;
    }
    arena_free(&arena);
}

Verdict judge_case(const Case *c, Subject *subject, Thoroughness thoroughness)
{
    CaseRun run = {
        .c = c, .subject = subject, .thoroughness = thoroughness, .verdict.status = STATUS_SKIPPED};
    const Variant *follows = subject->follows;
    if (follows != NULL && follows->game != case_game(c))
        return run.verdict;

    case_write_played(c, &run.played);
    for (int cursor = 0; variant_set_next(&c->variants, &cursor, &run.variant);) {
        check_expectations(&run);
        if (follows != NULL && run.verdict.status != STATUS_SKIPPED)
            break; /* it would only be asked the same again */
    }
    if (follows == NULL && thoroughness != THOROUGHNESS_QUICK)
        check_dependences(&run);
    if (run.verdict.status == STATUS_FAILED)
        check_attempts_of_failure(&run);
    else if (run.is_cut_off)
        run.verdict = (Verdict){
            .status = STATUS_SKIPPED, .skip = SKIP_STOPPED, .lacking = run.verdict.lacking};
    text_free(&run.played);
    text_free(&run.answer.value);
    return run.verdict;
}

void verdict_free(Verdict *verdict)
{
    free(verdict->lacking);
    free(verdict->failure);
    *verdict = (Verdict){0};
}
