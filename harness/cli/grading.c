#include "cli/grading.h"

#include "base/file.h"
#include "base/interrupt.h"
#include "base/system.h"
#include "cli/command_template.h"
#include "output/grades.h"
#include "output/json.h"
#include "output/page/grades_page.h"
#include "subject/program/process.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    PAGE_NAME_BYTES = 120
};

typedef struct {
    json_t *row;
    const char *page; /* NULL if none is wanted */
} RowTarget;

static void record_run(const Report *report, void *context)
{
    const RowTarget *target = context;
    grade_put_run(target->row, report);
    Problem problem;
    if (target->page != NULL &&
        !grade_write_diagnosis_page(target->row, report, target->page, &problem))
        json_put(target->row, "page_error", problem.message);
}

static bool run_hand_in(RunJob *job, const HandIn *hand_in, RowTarget *target, Problem *problem)
{
    job->name = hand_in->name;
    job->report = record_run;
    job->context = target;
    return run_job_perform(job, problem) != EXIT_ERROR;
}

/* ---- Programs ---- */

bool grading_needs_link(const Grading *grading, const HandIn *hand_in)
{
    Text command = {0};
    const bool needs =
        grading->program_flag != FLAGS &&
        !command_template_fill(&command, option(grading->options, grading->program_flag),
                               hand_in->path);
    text_free(&command);
    return needs;
}

void text_add_link_path(Text *path, const Grading *grading, const HandIn *hand_in, size_t number)
{
    const char *extension = file_extension(hand_in->path);
    const bool is_plain =
        *extension != '\0' &&
        strspn(extension + 1, "abcdefghijklmnopqrstuvwxyz") == strlen(extension + 1);
    text_format(path, "%s/%zu%s", grading->links, number, is_plain ? extension : "");
}

static bool make_link(const char *link, const HandIn *hand_in, Problem *problem)
{
    char *target = realpath(hand_in->path, NULL);
    const bool made = (target != NULL && symlink(target, link) == 0) ||
                      FAIL(problem, "%s: %s", link, system_error(errno));
    free(target);
    return made;
}

static bool grade_program(Grading *grading, const HandIn *hand_in, size_t number, RowTarget *target,
                          Problem *problem)
{
    Text link = {0};
    Text command = {0};
    if (grading_needs_link(grading, hand_in))
        text_add_link_path(&link, grading, hand_in, number);
    command_template_fill(&command, option(grading->options, grading->program_flag),
                          link.length > 0 ? link.chars : hand_in->path);
    const char *words[] = {command.chars};
    grading->run_options.flags[grading->program_flag] = (Arguments){words, 1};
    const bool graded = (link.length == 0 || make_link(link.chars, hand_in, problem)) &&
                        run_hand_in(&grading->program_job, hand_in, target, problem);
    run_job_free(&grading->program_job);
    grading->run_options.flags[grading->program_flag] = (Arguments){0};
    text_free(&link);
    text_free(&command);
    return graded;
}

/* ---- Cases ---- */

static void write_coverage_command(Text *command, const Options *options, const HandIn *hand_in,
                                   const char *page)
{
    /* A shell command is not translated. */
    command_template_fill(command, "{} coverage --format json", options->program);
    command_template_fill(command, " --lang {}", language_names[language_current()]);
    command_template_fill(command, " --cases={}", hand_in->path);
    if (page != NULL)
        command_template_fill(command, " --out={}", page);
    text_add_given_flags(command, options, WITH(FLAG_GAME));
    for (size_t i = 1; i < options->operands.count; i++)
        command_template_fill(command, " {}", options->operands.items[i]);
}

/* The object that 'qiref coverage' prints, or NULL on a problem. */
static json_t *read_coverage(const char *command, Problem *problem)
{
    Process *process = process_start(command, problem);
    if (process == NULL)
        return NULL;
    process_close_input(process);
    Text output = {0};
    for (char *line; process_read_line(process, (double)INFINITY, &line) == READ_LINE;)
        text_add_item(&output, "\n", line);
    json_t *coverage = json_loads(text_string(&output), 0, NULL);
    if (coverage == NULL) {
        text_set(&output, interrupt_is_due() ? interrupt_reason() : "");
        process_describe_output(process, "\n", &output);
        if (output.length == 0)
            process_describe_ending(process, &output);
        const char *why = text_string(&output) + (*text_string(&output) == '\n');
        problem_set(problem, "%s", why + (starts_with(why, "qiref: ") ? strlen("qiref: ") : 0));
    }
    process_stop(process, 1);
    text_free(&output);
    return coverage;
}

static void measure_coverage(const Grading *grading, const HandIn *hand_in, const RowTarget *target)
{
    Text command = {0};
    write_coverage_command(&command, grading->options, hand_in, target->page);
    Problem problem;
    json_t *coverage = read_coverage(command.chars, &problem);
    if (coverage != NULL)
        grade_put_coverage(target->row, coverage);
    else
        json_put(target->row, "coverage_error", problem.message);
    json_decref(coverage);
    text_free(&command);
}

static bool grade_cases(const Grading *grading, const HandIn *hand_in, RowTarget *target,
                        Problem *problem)
{
    const char *paths[] = {hand_in->path};
    Options options = grading->run_options;
    options.operands = (Arguments){paths, 1};
    RunJob job = {.options = &options, .jobs = 1};
    const bool graded = run_job_load(&job, problem) && run_hand_in(&job, hand_in, target, problem);
    run_job_free(&job);
    if (graded)
        measure_coverage(grading, hand_in, target);
    return graded;
}

/* ---- Either ---- */

/* The number keeps apart names that differ only in letter case, or in what Windows forbids. */
static void write_page_path(Text *path, const char *folder, const HandIn *hand_in, size_t number)
{
    text_format(path, "%s/%02zu-", folder, number);
    const size_t start = path->length;
    text_format(path, "%.*s.html", PAGE_NAME_BYTES, hand_in->name);
    for (char *c = path->chars + start; (c = strpbrk(c, "\\:*?\"<>|")) != NULL;)
        *c = '_';
}

static void put_error(json_t *row, const HandIn *hand_in, const char *message)
{
    Text error = {0};
    text_add_hand_in_message(&error, hand_in, message);
    json_put(row, "error", text_string(&error));
    text_free(&error);
}

void grading_fill_row(Grading *grading, const HandIn *hand_in, size_t number, json_t *row)
{
    Text page = {0};
    if (grading->pages != NULL)
        write_page_path(&page, grading->pages, hand_in, number);
    RowTarget target = {row, page.chars};
    const bool as_cases = grading->program_flag == FLAGS;
    Problem problem;
    if (!hand_in_check_kind(hand_in, as_cases, &problem) ||
        !(as_cases ? grade_cases(grading, hand_in, &target, &problem)
                   : grade_program(grading, hand_in, number, &target, &problem))) {
        put_error(row, hand_in, problem.message);
        /* An old page would be taken for that of this hand-in. */
        if (page.length > 0 && json_object_get(row, "page") == NULL && !interrupt_is_due())
            unlink(page.chars);
    }
    text_free(&page);
}
