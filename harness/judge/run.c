#include "judge/run.h"

#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/progress.h"
#include "base/style.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SECONDS_AFTER_INTERRUPT = 3
};

typedef struct {
    Run *run;
    Subject *subjects[MAX_WORKERS];
    atomic_bool is_stopped;
    atomic_size_t done;
    atomic_size_t failed;
    Progress progress;
} Workers;

static void judge_one(size_t index, int worker, void *context)
{
    Workers *workers = context;
    Run *run = workers->run;
    Subject *subject = workers->subjects[worker];
    if (workers->is_stopped || interrupt_is_due()) {
        run->verdicts[index] = (Verdict){.status = STATUS_SKIPPED, .skip = SKIP_STOPPED};
        return;
    }
    run->verdicts[index] = judge_case(&run->suite->cases[index], subject, run->thoroughness);
    workers->failed += run->verdicts[index].status == STATUS_FAILED;
    if (subject->stopped != NULL)
        workers->is_stopped = true;
    const size_t done = ++workers->done;

    if (worker == 0) {
        char note[80];
        snprintf(note, sizeof note, _("%zu/%zu, %zu failed"), done, run->suite->count,
                 (size_t)workers->failed);
        progress_show(&workers->progress, (double)done / (double)run->suite->count, note);
    }
}

void run_note_stop(Run *run, Subject *subject)
{
    const char *const reasons[] = {subject->stopped, interrupt_reason(), subject->given_up};
    for (size_t i = 0; run->stopped == NULL && i < COUNT_OF(reasons); i++)
        run->stopped = copy_string(reasons[i]);
    if (subject->stopped == interrupt_reason())
        subject->stopped = NULL;
    interrupt_postpone(SECONDS_AFTER_INTERRUPT);
}

Run run_suite(const Suite *suite, Subject *subject, const RunSettings *settings)
{
    Run run = {.suite = suite,
               .thoroughness = settings->thoroughness,
               .verdicts = allocate(suite->count, sizeof *run.verdicts)};
    Workers workers = {.run = &run, .subjects = {subject}, .progress = progress_start()};
    for (int i = 1; i < settings->jobs; i++)
        workers.subjects[i] = subject->clone(subject);
    parallel_for(suite->count, settings->jobs, judge_one, &workers);
    progress_end(&workers.progress);
    for (int i = settings->jobs - 1; i >= 0; i--) {
        run_note_stop(&run, workers.subjects[i]);
        if (i > 0)
            workers.subjects[i]->free(workers.subjects[i]);
    }

    for (size_t i = 0; i < suite->count; i++) {
        run.counts[run.verdicts[i].status]++;
        run.uncounted += run.verdicts[i].has_uncounted && run.verdicts[i].status == STATUS_PASSED;
        run.sampled += run.verdicts[i].is_sampled;
    }
    return run;
}

void run_free(Run *run)
{
    for (size_t i = 0; i < run->suite->count; i++)
        verdict_free(&run->verdicts[i]);
    free(run->verdicts);
    free(run->stopped);
}
