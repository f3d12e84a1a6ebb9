#include "base/interrupt.h"
#include "base/parallel.h"
#include "cli/command.h"
#include "cli/selection.h"
#include "cli/subjects.h"
#include "judge/known_failures.h"
#include "judge/quick.h"
#include "output/report.h"
#include "store/recording.h"

#include <unistd.h>

static const char *const formats[] = {"text", "json", "junit", "tap", NULL};
static void (*const reporters[])(const Report *, FILE *) = {report_text, report_json, report_junit,
                                                            report_tap};

typedef struct {
    const Options *options;
    int format;
    RunSettings settings;
    Suite suite;
    KnownFailures known;
    Subject *subject;
    size_t left_out;
} Job;

static bool read_settings(Job *job, Problem *problem)
{
    const Options *options = job->options;
    uint64_t jobs = 1;
    if (!option_format(options, formats, &job->format, problem) ||
        !option_number(options, FLAG_JOBS, 1, MAX_WORKERS, &jobs, problem))
        return false;
    job->settings.jobs = (int)jobs;
    if (option(options, FLAG_QUICK) != NULL && option(options, FLAG_DEEP) != NULL)
        return FAIL(problem, "give --quick or --deep, not both");
    if (option(options, FLAG_QUICK) != NULL)
        job->settings.thoroughness = THOROUGHNESS_QUICK;
    if (option(options, FLAG_DEEP) != NULL)
        job->settings.thoroughness = THOROUGHNESS_DEEP;

    const char *list = option(options, FLAG_WRITE_KNOWN_FAILURES);
    if (list != NULL && access(list, F_OK) == 0)
        return FAIL(problem, "%s exists, and may have your comments in it; remove it first", list);
    return job->format == 0 || style_set_colour("never", problem);
}

static bool is_of_game(const Case *c, size_t index, const void *game)
{
    (void)index;
    return case_game(c) == game;
}

static bool prepare(Job *job, Problem *problem)
{
    const Options *options = job->options;
    const char *list = option(options, FLAG_KNOWN_FAILURES);
    if (!read_settings(job, problem) || !selection_load(&job->suite, options, problem) ||
        (list != NULL && !known_failures_read(&job->known, list, &job->suite, problem)) ||
        !selection_filter(&job->suite, options, problem) ||
        (job->subject = subject_open(options, problem)) == NULL)
        return false;

    /* Another game's shipped cases are not skipped: they were never meant for this program. */
    if (job->subject->follows != NULL && options->operands.count == 0)
        suite_keep(&job->suite, is_of_game, job->subject->follows->game);
    const size_t count = job->suite.count;
    if (job->settings.thoroughness == THOROUGHNESS_QUICK)
        quick_keep_cases(&job->suite, job->subject, QUICK_REQUESTS - (int)job->subject->requests);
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
        if (report->subject->command != NULL)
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

static ExitStatus run_and_report(Job *job, Problem *problem)
{
    const Options *options = job->options;
    interrupt_catch();
    Run run = run_suite(&job->suite, job->subject, &job->settings);
    run.left_out = job->left_out;
    size_t cases_run = job->suite.count - run.counts[STATUS_SKIPPED];
    const char *list = option(options, FLAG_WRITE_KNOWN_FAILURES);
    bool listed = list == NULL || run.stopped != NULL || known_failures_write(list, &run, problem);
    known_failures_apply(&job->known, &run);

    Text command = {0};
    text_add_run_command(&command, options);
    Diagnosis diagnosis = diagnose(&run, job->subject);
    run_note_stop(&run, job->subject);
    Report report = {.run = &run,
                     .diagnosis = &diagnosis,
                     .subject = job->subject,
                     .command = command.chars,
                     .has_own_paths = options->operands.count > 0,
                     .is_partial = options->operands.count > 0 ||
                                   option(options, FLAG_ONLY) != NULL ||
                                   option(options, FLAG_SHARD) != NULL,
                     .surprises = job->known.surprises.chars};
    Text view = {0};
    store_save_run(option(options, FLAG_DB), &report, NULL, options->program, &view);
    report.view_command = view.chars;
    reporters[job->format](&report, stdout);
    ExitStatus status = listed ? status_of(&report, cases_run, problem) : EXIT_ERROR;
    diagnosis_free(&diagnosis);
    run_free(&run);
    text_free(&command);
    text_free(&view);
    return status;
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    Job job = {.options = options};
    ExitStatus status = prepare(&job, problem) ? run_and_report(&job, problem) : EXIT_ERROR;
    if (job.subject != NULL)
        job.subject->free(job.subject);
    known_failures_free(&job.known);
    suite_free(&job.suite);
    return status;
}

const Command run_command = {
    .name = "run",
    .operands = "[PATH...]",
    .most_operands = SIZE_MAX,
    .flags = PROGRAM_FLAGS | VARIANT_FLAGS | WITH(FLAG_ONLY) | WITH(FLAG_QUICK) | WITH(FLAG_DEEP) |
             WITH(FLAG_SHARD) | WITH(FLAG_KNOWN_FAILURES) | WITH(FLAG_WRITE_KNOWN_FAILURES) |
             WITH(FLAG_DB) | WITH(FLAG_JOBS) | WITH(FLAG_FORMAT),
    .summary = N_("Run cases, and name the rules that are broken."),
    .details =
        N_("A PATH is a case file, a table, a folder of them, or - for standard input;\n"
           "with none, the shipped cases run. Without --adapter or --engine, the reference is\n"
           "tested. FORMAT is text, json, junit or tap."),
    .perform = perform,
};
