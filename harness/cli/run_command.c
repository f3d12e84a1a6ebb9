#include "base/escape.h"
#include "cli/command.h"
#include "cli/selection.h"
#include "report/report.h"
#include "subject/reference.h"

static const char *const formats[] = {"text", "json", NULL};
static void (*const reporters[])(const Report *, FILE *) = {report_text, report_json};

static ExitStatus run_and_report(const Suite *suite, Subject *subject, int format,
                                 const Options *options, Problem *problem)
{
    Text command = {0};
    add_shell_word(&command, options->program);
    add_shell_word(&command, "run");
    add_flags_again(&command, options, VARIANT_FLAGS | WITH(FLAG_DEEP) | WITH(FLAG_LANG));

    Run run = run_suite(suite, subject, option(options, FLAG_DEEP) != NULL);
    Diagnosis diagnosis = diagnose(&run);
    Report report = {&run, &diagnosis, subject, command.chars, options->operands.count > 0};
    reporters[format](&report, stdout);

    ExitStatus status = run.counts[STATUS_FAILED] > 0 ? EXIT_WRONG : EXIT_WELL;
    if (run.counts[STATUS_SKIPPED] == suite->count) {
        problem_set(problem, "no case was run: all were skipped");
        status = EXIT_UNABLE;
    }
    diagnosis_free(&diagnosis);
    run_free(&run);
    text_free(&command);
    return status;
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    int format = 0;
    Suite suite = {0};
    ExitStatus status = EXIT_UNABLE;
    if (option_choice(options, FLAG_FORMAT, formats, &format, problem) &&
        load_selection(&suite, options, problem)) {
        Subject *subject = reference_new(options_choose_rules(options) ? &options->variant : NULL);
        status = run_and_report(&suite, subject, format, options, problem);
        subject->free(subject);
    }
    suite_free(&suite);
    return status;
}

const Command run_command = {
    .name = "run",
    .operands = "[PATH...]",
    .most_operands = SIZE_MAX,
    .flags = VARIANT_FLAGS | WITH(FLAG_ONLY) | WITH(FLAG_DEEP) | WITH(FLAG_FORMAT),
    .summary = {"Run cases, and name the rules that are broken.", "运行用例，指出哪些规则有错。"},
    .details = {"A PATH is a case file, a table, a folder of them, or - for standard input;\n"
                "with none, the shipped cases run. FORMAT is text or json.",
                "PATH 可以是用例文件、判定表、存放它们的目录，或表示标准输入的 -；\n"
                "不写则运行自带的用例。FORMAT 为 text 或 json。"},
    .perform = perform,
};
