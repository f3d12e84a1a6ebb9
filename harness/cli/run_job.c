#include "cli/run_job.h"

#include "base/escape.h"
#include "base/interrupt.h"
#include "cli/selection.h"
#include "cli/subjects.h"
#include "diagnosis/rerun.h"
#include "judge/quick.h"
#include "judge/reseating.h"
#include "judge/restating.h"
#include "store/recording.h"

#include <string.h>
#include <unistd.h>

static bool read_settings(RunJob *job, Problem *problem)
{
    const Options *options = job->options;
    if (option(options, FLAG_QUICK) != NULL && option(options, FLAG_DEEP) != NULL)
        return FAIL(problem, "give --quick or --deep, not both");
    if (option(options, FLAG_QUICK) != NULL)
        job->thoroughness = THOROUGHNESS_QUICK;
    if (option(options, FLAG_DEEP) != NULL)
        job->thoroughness = THOROUGHNESS_DEEP;

    const char *list = option(options, FLAG_WRITE_KNOWN_FAILURES);
    if (list != NULL && access(list, F_OK) == 0)
        return FAIL(problem, "%s exists, and may have your comments in it; remove it first", list);
    return true;
}

static bool is_of_game(const Case *c, size_t index, const void *game)
{
    (void)index;
    return case_game(c) == game;
}

bool run_job_load(RunJob *job, Problem *problem)
{
    const Options *options = job->options;
    const char *list = option(options, FLAG_KNOWN_FAILURES);
    if (!read_settings(job, problem) || !selection_load(&job->suite, options, problem))
        return false;
    job->loaded =
        (Suite){.cases = allocate(job->suite.count, sizeof(Case)), .count = job->suite.count};
    memcpy(job->loaded.cases, job->suite.cases, job->suite.count * sizeof(Case));
    return (list == NULL || known_failures_read(&job->known, list, &job->suite, problem)) &&
           selection_filter(&job->suite, options, problem);
}

/* The handshake counts toward the limit. That of a program which fails it can be long, and must
 * still leave enough for the cases. */
static int quick_budget(const Subject *subject)
{
    const int most_for_handshake = QUICK_REQUESTS / 5;
    const int used = (int)subject->requests;
    return QUICK_REQUESTS - (used < most_for_handshake ? used : most_for_handshake);
}

/* Also those that were not chosen: a restated case may cite another rule, and the store counts the
 * loaded cases by rule. The chosen ones are among them, in the same order. */
static void restate_cases(RunJob *job)
{
    restate_suite(&job->loaded, job->subject->follows);
    const Case *restated = job->loaded.cases;
    for (Case *c = job->suite.cases; c != job->suite.cases + job->suite.count; c++) {
        while (restated->id != c->id)
            restated++;
        *c = *restated;
    }
}

static bool open_subject(RunJob *job, Problem *problem)
{
    const Options *options = job->options;
    if ((job->subject = subject_open(options, problem)) == NULL)
        return false;

    /* Another game's shipped cases are not skipped: they were never meant for this program. */
    if (job->subject->follows != NULL && options->operands.count == 0)
        suite_keep(&job->suite, is_of_game, job->subject->follows->game);
    if (job->subject->follows != NULL)
        restate_cases(job);
    reseat_suite(&job->suite, job->subject);
    const size_t count = job->suite.count;
    if (job->thoroughness == THOROUGHNESS_QUICK)
        quick_keep_cases(&job->suite, job->subject, quick_budget(job->subject));
    job->left_out = count - job->suite.count;
    return selection_keep_shard(&job->suite, options, problem);
}

static ExitStatus status_of(const Report *report, size_t cases_run, Problem *problem)
{
    if (report->run->stopped != NULL) {
        problem_set(problem, "the run was stopped: %s", report->run->stopped);
        return EXIT_ERROR;
    }
    if (cases_run == 0) {
        if (report->subject->command != NULL && report->subject->route == NULL)
            problem_set(problem, "no case was run; an adapter from a template answers "
                                 "'unsupported' until it can make a game and try a move: "
                                 "fill in those functions at its top");
        else
            problem_set(problem, "no case was run");
        return EXIT_ERROR;
    }
    bool is_wrong = report->run->counts[STATUS_FAILED] > 0 || report->surprises != NULL;
    return is_wrong ? EXIT_CHECK_FAILED : EXIT_OK;
}

static ExitStatus run_and_report(RunJob *job, Problem *problem)
{
    const Options *options = job->options;
    interrupt_catch();
    Run run = run_suite(&job->suite, job->subject, &(RunSettings){job->thoroughness, job->jobs});
    run.left_out = job->left_out;
    size_t cases_run = job->suite.count - run.counts[STATUS_SKIPPED];
    const char *list = option(options, FLAG_WRITE_KNOWN_FAILURES);
    bool listed = list == NULL || run.stopped != NULL || known_failures_write(list, &run, problem);
    known_failures_apply(&job->known, &run);

    Text command = {0};
    Text paths = {0};
    Text choice = {0};
    text_add_run_command(&command, options);
    for (size_t i = 0; i < options->operands.count; i++)
        text_add_shell_word(&paths, options->operands.items[i]);
    text_add_given_flags(&choice, options,
                         WITH(FLAG_ONLY) | WITH(FLAG_SHARD) | WITH(FLAG_KNOWN_FAILURES));
    Diagnosis diagnosis =
        option(options, FLAG_NO_DIAGNOSIS) != NULL ? (Diagnosis){0} : diagnose(&run, job->subject);
    run_note_stop(&run, job->subject);
    rerun_choose_cases(&diagnosis, &run, job->subject);
    if (job->name != NULL)
        job->subject->name = job->name;
    Report report = {.run = &run,
                     .diagnosis = &diagnosis,
                     .subject = job->subject,
                     .command = command.chars,
                     .has_own_paths = options->operands.count > 0,
                     .is_partial = options->operands.count > 0 ||
                                   option(options, FLAG_ONLY) != NULL ||
                                   option(options, FLAG_SHARD) != NULL,
                     .surprises = job->known.surprises.chars,
                     .paths = paths.chars,
                     .choice = choice.chars,
                     .loaded = &job->loaded};
    Text view = {0};
    store_save_run(option(options, FLAG_DB), &report, NULL, options->program, &view);
    report.view_command = view.chars;
    job->report(&report, job->context);
    ExitStatus status = listed ? status_of(&report, cases_run, problem) : EXIT_ERROR;
    diagnosis_free(&diagnosis);
    run_free(&run);
    text_free(&command);
    text_free(&paths);
    text_free(&choice);
    text_free(&view);
    return status;
}

ExitStatus run_job_perform(RunJob *job, Problem *problem)
{
    return open_subject(job, problem) ? run_and_report(job, problem) : EXIT_ERROR;
}

void run_job_free(RunJob *job)
{
    if (job->subject != NULL)
        job->subject->free(job->subject);
    known_failures_free(&job->known);
    suite_free(&job->loaded);
    suite_free(&job->suite);
}
