#include "judge/case_run.h"

#include "base/memory.h"
#include "base/words.h"
#include "judge/fairness.h"
#include "subject/reference.h"

Question case_run_question(const CaseRun *run, Query query, const char *history)
{
    return (Question){.query = query,
                      .variant = run->variant,
                      .position = run->c->position,
                      .history = history,
                      .move = query == QUERY_LEGAL ? run->c->move : NULL};
}

void case_run_note_skip(CaseRun *run, Skip skip, const char *lacking)
{
    if (run->verdict.lacking == NULL) {
        run->verdict.skip = skip;
        run->verdict.lacking = copy_string(lacking);
    }
}

void case_run_note_pass(CaseRun *run)
{
    if (run->verdict.status == STATUS_SKIPPED)
        run->verdict.status = STATUS_PASSED;
}

void case_run_note_failure(CaseRun *run, const char *aspect, const char *expected,
                           const char *actual, const Rule *reason)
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
        case_run_note_failure(run, "history", "refused", "legal", NULL);
    else
        case_run_note_failure(run, "history", "legal", "refused", NULL);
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

bool case_run_is_fair(const CaseRun *run, const Question *question)
{
    const Variant *follows = run->subject->follows;
    Question whole = *question;
    whole.sample = 0;
    return follows == NULL ||
           (is_unchanged_under(&whole, follows) && is_owed_under(whole, follows));
}

void case_run_note_unfair(CaseRun *run, Question question)
{
    question.variant = *run->subject->follows;
    case_run_note_skip(run, is_disputed(&question) ? SKIP_DISPUTED : SKIP_VARIANT, NULL);
}

bool case_run_ask(CaseRun *run, Question question, const char *aspect, const char *expected)
{
    if (run->verdict.status == STATUS_FAILED)
        return false;
    if (!case_run_is_fair(run, &question)) {
        case_run_note_unfair(run, question);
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
        case_run_note_skip(run, SKIP_UNSUPPORTED, value);
    else if (run->answer.kind == ANSWER_REFUSED)
        note_refusal(run);
    else if (run->answer.kind == ANSWER_BROKEN)
        case_run_note_failure(run, aspect, expected, value, NULL);
    return run->answer.kind == ANSWER_GIVEN;
}

bool case_run_answer_is(const CaseRun *run, const char *value)
{
    return is_same(text_string(&run->answer.value), value);
}

void case_run_check_reason(CaseRun *run, const Rule *reason)
{
    const char *given = run->answer.rule;
    if (reason != NULL && *given != '\0' && !is_same(given, reason->id))
        case_run_note_failure(run, "reason", reason->id, given, reason);
}

void case_run_check_value(CaseRun *run, Question question, const char *expected, const Rule *reason)
{
    const char *aspect = query_names[question.query];
    if (expected == NULL || !case_run_ask(run, question, aspect, expected))
        return;
    case_run_note_pass(run);
    if (case_run_answer_is(run, expected))
        case_run_check_reason(run, reason);
    else
        case_run_note_failure(run, aspect, expected, text_string(&run->answer.value), reason);
}
