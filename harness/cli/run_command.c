#include "base/parallel.h"
#include "cli/run_job.h"
#include "output/report.h"

static const char *const formats[] = {"text", "json", "junit", "tap", NULL};
static void (*const reporters[])(const Report *, FILE *) = {report_text, report_json, report_junit,
                                                            report_tap};

static void print_report(const Report *report, void *format)
{
    reporters[*(const int *)format](report, stdout);
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    int format;
    uint64_t jobs = 1;
    if (!option_format(options, formats, &format, problem) ||
        !option_number(options, FLAG_JOBS, 1, MAX_WORKERS, &jobs, problem) ||
        (format != 0 && !style_set_colour("never", problem)))
        return EXIT_ERROR;
    if (format == 0 && option(options, FLAG_NO_DIAGNOSIS) != NULL) {
        problem_set(problem, "--no-diagnosis needs --format json, junit or tap");
        return EXIT_ERROR;
    }
    RunJob job = {
        .options = options, .jobs = (int)jobs, .report = print_report, .context = &format};
    ExitStatus status = run_job_load(&job, problem) ? run_job_perform(&job, problem) : EXIT_ERROR;
    run_job_free(&job);
    return status;
}

const Command run_command = {
    .name = "run",
    .operands = "[PATH...]",
    .most_operands = SIZE_MAX,
    .flags = PROGRAM_FLAGS | VARIANT_FLAGS | WITH(FLAG_ONLY) | WITH(FLAG_QUICK) | WITH(FLAG_DEEP) |
             WITH(FLAG_SHARD) | WITH(FLAG_KNOWN_FAILURES) | WITH(FLAG_WRITE_KNOWN_FAILURES) |
             WITH(FLAG_NO_DIAGNOSIS) | WITH(FLAG_DB) | WITH(FLAG_JOBS) | WITH(FLAG_FORMAT),
    .summary = N_("Run cases, and name the rules that are broken."),
    .details =
        N_("A PATH is a case file, a table, a folder of them, or - for standard input;\n"
           "with none, the shipped cases run. Without --adapter or --engine, the reference is\n"
           "tested. FORMAT is text, json, junit or tap."),
    .perform = perform,
};
