#include "diagnosis/diagnosis.h"

#include "base/progress.h"
#include "base/words.h"
#include "diagnosis/blame.h"
#include "diagnosis/causes.h"
#include "diagnosis/hint.h"
#include "diagnosis/prediction.h"
#include "diagnosis/reference_causes.h"

#include <stdlib.h>

enum {
    /* The budget of the experiments. Most failures take under ten requests. */
    LEAST_REQUESTS = 3000,
    REQUESTS_PER_FAILURE = 60,
    MOST_SECONDS = 120,
    /* Failures are taken in this many passes over the suite, so that a budget which runs out has
     * been spent on all parts of it. */
    PASSES = 16,
    FAILURES_REPEATED = 4, /* before anything else, in new processes */
    REPEAT_SECONDS = 20
};

const char *const cause_kind_names[] = {
    [CAUSE_RULE] = "rule",         [CAUSE_CRASH] = "crash",
    [CAUSE_UNSTABLE] = "unstable", [CAUSE_UNEXPLAINED] = "unexplained",
    [CAUSE_OPTION] = "option",     NULL};

/* Whether a new process gives another answer than the one that failed. A ply that it refused may
 * have been refused for only one query, which the failure does not name. */
static bool is_unstable(Experimenter *experimenter, const Failure *failure)
{
    static const Query after_ply[] = {QUERY_LEGAL, QUERY_RESULT, QUERY_POSITION, QUERY_CHECK,
                                      QUERY_MOVES};
    const bool was_ply = is_same(failure->aspect, "history") && is_same(failure->answer, "no");
    const bool restarted = experimenter->restarts;
    Question question = failure->question;
    Text history = {0};
    Answer answer = {0};
    text_set(&history, question.history);
    text_add_item(&history, " ", was_ply ? question.move : "");
    question.history = history.chars;
    experimenter->restarts = true;
    bool was_asked = false;
    bool is_repeated = false;
    for (size_t i = 0; !is_repeated && i < (was_ply ? COUNT_OF(after_ply) : 1); i++) {
        question.query = was_ply ? after_ply[i] : question.query;
        if (was_ply && experimenter->subject->cost(experimenter->subject, &question) > 1)
            continue;
        experiment_ask(experimenter, &question, &answer);
        was_asked |= answer.kind != ANSWER_UNSUPPORTED;
        if (was_ply)
            is_repeated = answer.kind == ANSWER_REFUSED && answer.ply == words_count(history.chars);
        else
            is_repeated = failure->is_broken ? answer.kind == ANSWER_BROKEN
                                             : is_same(text_string(&answer.value), failure->answer);
    }
    experimenter->restarts = restarted;
    text_free(&history);
    text_free(&answer.value);
    return was_asked && !is_repeated;
}

static int compare_symptoms(const void *one, const void *other)
{
    const Symptom *a = one;
    const Symptom *b = other;
    return a->case_index != b->case_index
               ? (a->case_index > b->case_index) - (a->case_index < b->case_index)
               : a->order - b->order;
}

static Symptoms find_symptoms(const Run *run, Experimenter *experimenter)
{
    Symptoms symptoms = {0};
    Progress progress = progress_start();
    const size_t failed = run->counts[STATUS_FAILED];
    size_t done = 0;
    experimenter_set_budget(experimenter, LEAST_REQUESTS + REQUESTS_PER_FAILURE * failed,
                            MOST_SECONDS);
    for (size_t pass = 0; pass < PASSES; pass++) {
        for (size_t i = pass; i < run->suite->count; i += PASSES) {
            if (run->verdicts[i].status != STATUS_FAILED)
                continue;
            const Case *c = &run->suite->cases[i];
            Symptom first = {i, c->rule_count > 0 ? c->rules[0] : NULL,
                             .failure = run->verdicts[i].failure};
            if (experimenter->restarts && is_unstable(experimenter, first.failure))
                first.kind = CAUSE_UNSTABLE;
            symptoms_trace(&symptoms, experimenter, first);
            progress_show(&progress, (double)++done / (double)failed, _("looking for the causes"));
        }
    }
    progress_end(&progress);
    qsort(symptoms.items, symptoms.count, sizeof(Symptom), compare_symptoms);
    return symptoms;
}

static Diagnosis find_causes(const Run *run, Experimenter *experimenter)
{
    Symptoms symptoms = find_symptoms(run, experimenter);
    Evidence evidence = evidence_gather(run, experimenter, &symptoms);
    blame_symptoms(&symptoms, &evidence);
    prediction_link_symptoms(&symptoms, &evidence, experimenter);
    Diagnosis diagnosis = causes_from_symptoms(&symptoms, &evidence, experimenter);
    evidence_free(&evidence);
    free(symptoms.items);
    return diagnosis;
}

static bool has_unstable_failure(const Run *run, Experimenter *experimenter)
{
    const size_t stride = run->counts[STATUS_FAILED] / FAILURES_REPEATED + 1;
    bool found = false;
    experimenter_set_budget(experimenter, LEAST_REQUESTS, REPEAT_SECONDS);
    for (size_t i = 0, seen = 0; !found && i < run->suite->count; i++) {
        if (run->verdicts[i].status == STATUS_FAILED && ++seen % stride == 0)
            found = is_unstable(experimenter, run->verdicts[i].failure);
    }
    return found;
}

static bool has_unstable_example(const Diagnosis *diagnosis, Experimenter *experimenter)
{
    bool found = false;
    experimenter_set_budget(experimenter, LEAST_REQUESTS, REPEAT_SECONDS);
    for (size_t i = 0; !found && i < diagnosis->count; i++)
        found = is_unstable(experimenter, diagnosis->causes[i].example);
    return found;
}

/* Puts first a cause for the failures that the hint has set aside. */
static void prepend_option_cause(Diagnosis *diagnosis, const Remainder *remainder)
{
    const size_t count = remainder->set_aside_count;
    Cause cause = {CAUSE_OPTION, rule_find(remainder->variant.game, remainder->rule),
                   allocate(count + 1, sizeof(size_t)), 1,
                   .example = failure_copy(remainder->example)};
    cause.cases[0] = remainder->example_index;
    for (size_t i = 0; i < count; i++) {
        if (remainder->set_aside[i] != remainder->example_index)
            cause.cases[cause.count++] = remainder->set_aside[i];
    }
    Text name = {0};
    text_add_hint_name(&name, &diagnosis->hint);
    for (Language language = 0; language < LANGUAGES; language++) {
        const Language users = language_set(language);
        text_format(&cause.finding[language], _("That is no fault in a program that declares %s%s"),
                    diagnosis->hint.variant.game != NULL ? "profile=" : "", name.chars);
        language_set(users);
    }
    text_free(&name);
    Cause *causes = allocate(diagnosis->count + 1, sizeof cause);
    causes[0] = cause;
    for (size_t i = 0; i < diagnosis->count; i++)
        causes[i + 1] = diagnosis->causes[i];
    free(diagnosis->causes);
    diagnosis->causes = causes;
    diagnosis->count++;
}

/* The hint is found first, so that no rule is blamed for what is only a house rule. */
static Diagnosis find_hint_and_causes(const Run *run, Experimenter *experimenter)
{
    Subject *subject = experimenter->subject;
    const Variant *said = subject->follows;
    Remainder remainder;
    const Hint hint = hint_find(run, experimenter, &remainder);
    subject->follows = &remainder.variant;
    Diagnosis diagnosis = remainder.run.counts[STATUS_FAILED] > 0
                              ? find_causes(&remainder.run, experimenter)
                              : (Diagnosis){0};
    subject->follows = said;
    diagnosis.hint = hint;
    if (remainder.set_aside_count > 0)
        prepend_option_cause(&diagnosis, &remainder);
    remainder_free(&remainder);
    return diagnosis;
}

/* Once one answer has changed, no experiment in a used process can be trusted, and no hint. */
Diagnosis diagnose(const Run *run, Subject *subject)
{
    if (run->counts[STATUS_FAILED] == 0)
        return (Diagnosis){0};
    if (subject->command == NULL)
        return diagnose_reference(run);
    Experimenter experimenter = {.subject = subject};
    experimenter.restarts = has_unstable_failure(run, &experimenter);
    Diagnosis diagnosis =
        (experimenter.restarts ? find_causes : find_hint_and_causes)(run, &experimenter);
    if (!experimenter.restarts && has_unstable_example(&diagnosis, &experimenter)) {
        diagnosis_free(&diagnosis);
        experimenter.restarts = true;
        experimenter.cleared_count = 0;
        diagnosis = find_causes(run, &experimenter);
    }
    experimenter_free(&experimenter);
    return diagnosis;
}

Diagnosis diagnose_briefly(const Run *run, Subject *subject)
{
    if (subject->command == NULL)
        return diagnose_reference(run);
    Experimenter experimenter = {.subject = subject, .skips_shrinking = true};
    const Diagnosis diagnosis = find_causes(run, &experimenter);
    experimenter_free(&experimenter);
    return diagnosis;
}

void diagnosis_free(Diagnosis *diagnosis)
{
    for (size_t i = 0; i < diagnosis->count; i++) {
        free(diagnosis->causes[i].cases);
        free(diagnosis->causes[i].example);
        for (Language language = 0; language < LANGUAGES; language++) {
            text_free(&diagnosis->causes[i].finding[language]);
            text_free(&diagnosis->causes[i].shared[language]);
        }
    }
    free(diagnosis->causes);
    text_free(&diagnosis->hint.words);
}
