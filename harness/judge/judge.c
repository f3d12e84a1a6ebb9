#include "judge/judge.h"

#include "base/words.h"
#include "judge/fairness.h"
#include "judge/move_texts.h"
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

static const Rule *reason_for(const CaseRun *run, ReasonUse use)
{
    return case_reason_use(run->c) == use ? run->c->expect.reason : NULL;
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
    case_run_check_value(run, question, text_string(&expected), NULL);
    text_free(&expected);
}

/* The position in which the case's move is tried. */
static void write_position_before(Text *position, const CaseRun *run)
{
    Question question = case_run_question(run, QUERY_POSITION, run->c->history);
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
        case_run_ask(run, case_run_question(run, QUERY_RESULT, played), "effect", expected)) {
        const Rule *reason = reason_for(run, REASON_FOR_RESULT);
        bool wins = case_run_answer_is(run, game->side_to_move(before.chars));
        if (wins != (effect == EFFECT_WIN))
            case_run_note_failure(run, "effect", expected, wins ? "win" : run->answer.value.chars,
                                  reason);
        else
            case_run_check_reason(run, reason);
    }
    if ((effect == EFFECT_CAPTURE || (effect == EFFECT_MOVE && !is_quick)) &&
        case_run_ask(run, case_run_question(run, QUERY_POSITION, played), "effect", expected)) {
        bool takes = game->count_pieces(run->answer.value.chars) < game->count_pieces(before.chars);
        if (takes != (effect == EFFECT_CAPTURE))
            case_run_note_failure(run, "effect", expected, takes ? "capture" : "move", NULL);
    }
    text_free(&before);
}

/* False if the subject's variant gives the move another effect, which voids the whole case. */
static bool check_effect(CaseRun *run)
{
    const Effect effect = run->c->expect.effect;
    const char *expected = effect_names[effect];
    Question legal = case_run_question(run, QUERY_LEGAL, run->c->history);
    Question result = case_run_question(run, QUERY_RESULT, text_string(&run->played));
    if (!case_run_is_fair(run, &legal))
        return false;
    if (effect == EFFECT_WIN && !case_run_is_fair(run, &result)) {
        case_run_note_unfair(run, result);
        return false;
    }
    if (!case_run_ask(run, legal, "effect", expected))
        return true;

    case_run_note_pass(run);
    const Rule *reason = reason_for(run, REASON_FOR_REFUSAL);
    bool allowed = case_run_answer_is(run, "yes");
    if (allowed == (effect == EFFECT_STAY))
        case_run_note_failure(run, "effect", expected, allowed ? "move" : "stay", reason);
    else if (allowed)
        check_legal_effect(run);
    else
        case_run_check_reason(run, reason);
    return true;
}

/* A reason for the end of the game may stand with no result, and then only says that it ended. */
static void check_result(CaseRun *run, Question question)
{
    const Expectation *expect = &run->c->expect;
    const Rule *reason = reason_for(run, REASON_FOR_RESULT);
    if (expect->result != NULL) {
        case_run_check_value(run, question, expect->result, reason);
    } else if (reason != NULL && case_run_ask(run, question, "reason", reason->id)) {
        case_run_note_pass(run);
        if (case_run_answer_is(run, "ongoing"))
            case_run_note_failure(run, "reason", reason->id, "ongoing", reason);
        else
            case_run_check_reason(run, reason);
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
        case_run_check_value(run, question, expected, NULL);
        return;
    }
    run->asked = question;
    answer_set(&run->answer, ANSWER_GIVEN, ">", NULL);
    text_add(&run->answer.value, expected);
    case_run_note_failure(run, query_names[QUERY_PERFT], expected, run->answer.value.chars, NULL);
}

static void check_numbered(CaseRun *run, Question question, const Numbered *entry)
{
    uint64_t limit =
        run->thoroughness == THOROUGHNESS_QUICK ? QUICK_PERFT : run->subject->perft_limit;
    for (; entry != NULL; entry = entry->next) {
        question.number = entry->number;
        if (question.query == QUERY_PERFT && run->thoroughness != THOROUGHNESS_DEEP &&
            !is_perft_within(&question, entry->value, limit)) {
            case_run_note_skip(run, SKIP_DEEP, NULL);
            run->verdict.has_uncounted = true;
        } else if (question.query == QUERY_PERFT) {
            check_perft(run, question, entry->value);
        } else {
            case_run_check_value(run, question, entry->value, NULL);
        }
    }
}

static void check_malformed(CaseRun *run)
{
    Question question = case_run_question(run, QUERY_VALID, "");
    question.text = run->c->expect.malformed;
    if (question.text != NULL)
        case_run_check_value(run, question, "no", NULL);
}

/* The order is from the particular to the general, so that the first failure says the most. */
static void check_expectations(CaseRun *run)
{
    const Expectation *expect = &run->c->expect;
    const char *played = text_string(&run->played);
    /* A case about a ruling that the subject's rules lack must not pass on its move's legality
     * alone. */
    const Question result = case_run_question(run, QUERY_RESULT, played);
    if (expect->result != NULL && !case_run_is_fair(run, &result)) {
        case_run_note_unfair(run, result);
        return;
    }
    /* Nor may one about a notation that it lacks. */
    if (expect->effect != EFFECT_UNSTATED && !move_texts_lack_notation(run) && !check_effect(run))
        return;
    move_texts_check(run);
    case_run_check_value(run, case_run_question(run, QUERY_VALID, ""), expect->valid,
                         reason_for(run, REASON_FOR_INVALIDITY));
    check_malformed(run);
    case_run_check_value(run, case_run_question(run, QUERY_POSITION, played), expect->position,
                         NULL);
    check_moves(run, case_run_question(run, QUERY_MOVES, played));
    case_run_check_value(run, case_run_question(run, QUERY_CHECK, played), expect->check, NULL);
    check_result(run, result);
    check_numbered(run, case_run_question(run, QUERY_UNDO, played), expect->undo);
    check_numbered(run, case_run_question(run, QUERY_PERFT, played), expect->perft);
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
            if (run->answer.kind == ANSWER_GIVEN && case_run_answer_is(run, "yes"))
                case_run_note_failure(run, "history", "refused", "legal", NULL);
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
