#include "judge/run.h"

#include "base/parallel.h"
#include "base/progress.h"
#include "base/style.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Run *run;
    Subject *subjects[MAX_WORKERS];
    atomic_bool is_stopped;
    atomic_size_t failed;
    Progress progress;
} Workers;

static void judge_one(size_t index, int worker, void *context)
{
    Workers *workers = context;
    Run *run = workers->run;
    Subject *subject = workers->subjects[worker];
    if (workers->is_stopped) {
        run->verdicts[index] = (Verdict){.status = STATUS_SKIPPED, .skip = SKIP_STOPPED};
        return;
    }
    run->verdicts[index] = judge_case(&run->suite->cases[index], subject, run->thoroughness);
    workers->failed += run->verdicts[index].status == STATUS_FAILED;
    if (subject->stopped != NULL && !atomic_exchange(&workers->is_stopped, true))
        run->stopped = copy_string(subject->stopped);

    if (worker == 0) {
        char note[80];
        snprintf(note, sizeof note, _("%zu/%zu, %zu failed"), index + 1, run->suite->count,
                 (size_t)workers->failed);
        progress_show(&workers->progress, (double)(index + 1) / (double)run->suite->count, note);
    }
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
    for (int i = 1; i < settings->jobs; i++)
        workers.subjects[i]->free(workers.subjects[i]);

    for (size_t i = 0; i < suite->count; i++)
        run.counts[run.verdicts[i].status]++;
    return run;
}

void run_free(Run *run)
{
    for (size_t i = 0; i < run->suite->count; i++)
        verdict_free(&run->verdicts[i]);
    free(run->verdicts);
    free(run->stopped);
}
