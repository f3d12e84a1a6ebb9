#include "diagnosis/rerun.h"

#include "base/clock.h"
#include "base/interrupt.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_CASES = 9, /* in a command; --quick has room for so many of any cost */
    GROWTH = 3,
    MOST_SECONDS = 20 /* for all causes; those that are left then take the whole run */
};

static int compare_indexes(const void *one, const void *other)
{
    const size_t a = *(const size_t *)one;
    const size_t b = *(const size_t *)other;
    return (a > b) - (a < b);
}

static bool has_cause(const Diagnosis *diagnosis, const Cause *wanted)
{
    for (size_t i = 0; i < diagnosis->count; i++) {
        const Cause *cause = &diagnosis->causes[i];
        if (cause->kind == wanted->kind &&
            (cause->kind != CAUSE_RULE || cause->rule == wanted->rule))
            return true;
    }
    return false;
}

/* Whether a run of the cause's first cases finds it, and blames no rule that `whole` does not. */
static bool is_shown_by(const Cause *cause, size_t count, const Diagnosis *whole, const Run *run,
                        Subject *subject)
{
    size_t indexes[MOST_CASES];
    Case *cases = allocate(count, sizeof *cases);
    Verdict verdicts[MOST_CASES];
    memcpy(indexes, cause->cases, count * sizeof *indexes);
    qsort(indexes, count, sizeof *indexes, compare_indexes);
    for (size_t i = 0; i < count; i++) {
        cases[i] = run->suite->cases[indexes[i]];
        verdicts[i] = run->verdicts[indexes[i]];
    }
    const Suite suite = {.cases = cases, .count = count};
    const Run part = {&suite, run->thoroughness, verdicts, .counts[STATUS_FAILED] = count};
    Diagnosis found = diagnose_briefly(&part, subject);
    bool is_shown = has_cause(&found, cause);
    for (size_t i = 0; i < found.count; i++)
        is_shown &= found.causes[i].kind != CAUSE_RULE || has_cause(whole, &found.causes[i]);
    diagnosis_free(&found);
    free(cases);
    return is_shown;
}

void rerun_choose_cases(Diagnosis *diagnosis, const Run *run, Subject *subject)
{
    /* Where answers depend on earlier ones, only the whole run asks the same. */
    const bool is_unstable = has_cause(diagnosis, &(Cause){.kind = CAUSE_UNSTABLE});
    const double deadline = now() + MOST_SECONDS;
    for (size_t i = 0; run->stopped == NULL && i < diagnosis->count; i++) {
        Cause *cause = &diagnosis->causes[i];
        if (cause->kind == CAUSE_CRASH)
            continue;
        cause->rerun.needs_whole_run = true;
        for (size_t most = 1; most <= MOST_CASES && most / GROWTH < cause->count; most *= GROWTH) {
            if (is_unstable || cause->kind == CAUSE_OPTION || now() > deadline ||
                interrupt_is_due())
                break;
            const size_t count = most < cause->count ? most : cause->count;
            if (is_shown_by(cause, count, diagnosis, run, subject)) {
                cause->rerun = (Rerun){.further_cases = count - 1};
                break;
            }
        }
    }
}
