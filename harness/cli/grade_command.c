#include "base/file.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/system.h"
#include "cli/grading.h"
#include "cli/isolation.h"
#include "output/grades.h"
#include "output/json.h"
#include "output/page/grades_page.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    DEFAULT_TIME_LIMIT = 300
};

static const char *const formats[] = {"text", "json", "csv", NULL};
static void (*const printers[])(const Grades *, FILE *) = {grades_print_text, grades_print_json,
                                                           grades_print_csv};

typedef struct {
    Grading grading;
    IsolatedTasks tasks;
    int format;
    HandIns hand_ins;
    Grades grades;
    Text pages;
    char links[sizeof "/tmp/qiref-XXXXXX"];
} GradeJob;

static void grade_one(size_t index, FILE *result, void *context)
{
    GradeJob *job = context;
    json_t *row = json_array_get(job->grades.rows, index);
    grading_fill_row(&job->grading, &job->hand_ins.items[index], index + 1, row);
    json_dumpf(row, result, 0);
}

static void collect_row(size_t index, const char *result, const char *messages, const char *failure,
                        void *context)
{
    GradeJob *job = context;
    json_t *row = json_array_get(job->grades.rows, index);
    json_t *filled = json_loads(result, 0, NULL);
    if (json_object_update(row, filled) != 0) {
        Problem problem;
        problem_set(&problem, "it was not graded: %s", failure != NULL ? failure : result);
        json_put(row, "error", problem.message);
    }
    json_decref(filled);
    grade_put_warnings(row, messages);
}

static bool read_program_flags(Grading *grading, Problem *problem)
{
    const Options *options = grading->options;
    const bool has_adapter = option(options, FLAG_ADAPTER) != NULL;
    const bool has_engine = option(options, FLAG_ENGINE) != NULL;
    grading->program_flag = has_adapter ? FLAG_ADAPTER : has_engine ? FLAG_ENGINE : FLAGS;
    if (!has_adapter && !has_engine)
        return true;
    if (has_adapter && has_engine)
        return FAIL(problem, "give --adapter or --engine, not both");
    if (strstr(option(options, grading->program_flag), "{}") == NULL)
        return FAIL(problem, "the command needs {} where each hand-in's path goes, as in "
                             "--adapter 'python3 {}/adapter.py'");
    if (options->operands.count > 1)
        return FAIL(problem,
                    "'%s': programs are graded from one FOLDER and with no PIECE; "
                    "--only chooses their cases",
                    options->operands.items[1]);
    grading->program_job = (RunJob){.options = &grading->run_options, .jobs = 1};
    return run_job_load(&grading->program_job, problem);
}

static bool read_settings(GradeJob *job, Problem *problem)
{
    const Options *options = job->grading.options;
    uint64_t jobs = 1;
    double timeout;
    job->tasks.seconds = DEFAULT_TIME_LIMIT;
    if (!option_format(options, formats, &job->format, problem) ||
        !option_number(options, FLAG_JOBS, 1, MAX_WORKERS, &jobs, problem) ||
        !option_seconds(options, FLAG_TIME_LIMIT, &job->tasks.seconds, problem) ||
        !option_seconds(options, FLAG_TIMEOUT, &timeout, problem))
        return false;
    job->tasks.jobs = (int)jobs;
    const char *out = option(options, FLAG_OUT);
    if (out != NULL && !is_same_any_case(file_extension(out), ".html") &&
        !is_same_any_case(file_extension(out), ".htm"))
        return FAIL(problem, "--out writes a page, so its name must end in .html; for a "
                             "spreadsheet, use --format csv > FILE.csv");
    if (out != NULL) {
        text_add_bytes(&job->pages, out, (size_t)(file_extension(out) - out));
        text_add(&job->pages, "-pages");
        job->grading.pages = job->pages.chars;
    }
    return read_program_flags(&job->grading, problem);
}

static bool read_hand_ins(GradeJob *job, Problem *problem)
{
    const Options *options = job->grading.options;
    const char *out = option(options, FLAG_OUT);
    const char *store =
        option(options, FLAG_DB) != NULL ? option(options, FLAG_DB) : getenv("QIREF_DB");
    const char *outputs[] = {store != NULL ? store : "", out, job->pages.chars, NULL};
    const bool read = hand_ins_read(&job->hand_ins, options->operands.items[0], outputs, problem);
    job->grades = (Grades){.rows = json_array(),
                           .are_programs = job->grading.program_flag != FLAGS,
                           .folder = options->operands.items[0],
                           .passed_over = job->hand_ins.passed_over.chars};
    for (size_t i = 0; i < job->hand_ins.count; i++)
        json_array_append_new(job->grades.rows,
                              grade_new(job->hand_ins.items[i].name, job->hand_ins.items[i].file));
    if (job->grades.passed_over != NULL) {
        Problem note;
        problem_set(&note, "passed over, as no one's work: %s", job->grades.passed_over);
        problem_print(&note);
    }
    return read;
}

static bool make_folders(GradeJob *job, Problem *problem)
{
    Grading *grading = &job->grading;
    if (grading->pages != NULL && mkdir(grading->pages, 0777) != 0 && errno != EEXIST)
        return FAIL(problem, "%s: %s", grading->pages, system_error(errno));
    /* Not under TMPDIR, whose own name might need quoting. */
    for (size_t i = 0; grading->links == NULL && i < job->hand_ins.count; i++) {
        if (grading_needs_link(grading, &job->hand_ins.items[i]) &&
            (grading->links = mkdtemp(job->links)) == NULL)
            return FAIL(problem, "%s: %s", job->links, system_error(errno));
    }
    return true;
}

static void remove_links(const GradeJob *job)
{
    if (job->grading.links == NULL)
        return;
    for (size_t i = 0; i < job->hand_ins.count; i++) {
        Text link = {0};
        text_add_link_path(&link, &job->grading, &job->hand_ins.items[i], i + 1);
        unlink(link.chars);
        text_free(&link);
    }
    rmdir(job->grading.links);
}

/* If no one's could be measured, the PIECE is wrong or Python is missing. */
static bool lacks_named_coverage(const GradeJob *job)
{
    bool was_tried = false;
    for (size_t i = 0; i < job->hand_ins.count; i++) {
        const json_t *row = json_array_get(job->grades.rows, i);
        if (json_object_get(row, "columns") != NULL)
            return false;
        was_tried |= json_object_get(row, "coverage_error") != NULL;
    }
    return was_tried && job->grading.options->operands.count > 1;
}

static bool check_pages_written(const GradeJob *job, Problem *problem)
{
    for (size_t i = 0; i < job->hand_ins.count; i++) {
        const char *error = grade_string(json_array_get(job->grades.rows, i), "page_error");
        if (*error != '\0')
            return FAIL(problem, "%s", error);
    }
    return true;
}

static ExitStatus grade_all(GradeJob *job, Problem *problem)
{
    job->tasks.count = job->hand_ins.count;
    isolated_tasks_run(&job->tasks);
    remove_links(job);
    printers[job->format](&job->grades, stdout);
    const char *out = option(job->grading.options, FLAG_OUT);
    if (out != NULL && !grades_write_page(&job->grades, out, problem))
        return EXIT_ERROR;
    if (!check_pages_written(job, problem))
        return EXIT_ERROR;
    if (interrupt_reason() != NULL) {
        problem_set(problem, "grading was stopped: %s", interrupt_reason());
        return EXIT_ERROR;
    }
    if (lacks_named_coverage(job)) {
        problem_set(problem, "no coverage of %s could be measured; the rows say why",
                    job->grading.options->operands.items[1]);
        return EXIT_ERROR;
    }
    return grades_count(&job->grades, OUTCOME_PASSED) == job->hand_ins.count ? EXIT_OK
                                                                             : EXIT_CHECK_FAILED;
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    GradeJob job = {.grading = {.options = options, .run_options = *options},
                    .tasks = {.perform = grade_one, .collect = collect_row, .context = &job},
                    .links = "/tmp/qiref-XXXXXX"};
    job.grading.run_options.operands = (Arguments){0};
    const bool is_ready =
        read_settings(&job, problem) && read_hand_ins(&job, problem) && make_folders(&job, problem);
    const ExitStatus status = is_ready ? grade_all(&job, problem) : EXIT_ERROR;
    json_decref(job.grades.rows);
    hand_ins_free(&job.hand_ins);
    run_job_free(&job.grading.program_job);
    text_free(&job.pages);
    return status;
}

const Command grade_command = {
    .name = "grade",
    .operands = "FOLDER [PIECE...]",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .flags = PROGRAM_FLAGS | VARIANT_FLAGS | WITH(FLAG_TIME_LIMIT) | WITH(FLAG_ONLY) |
             WITH(FLAG_QUICK) | WITH(FLAG_OUT) | WITH(FLAG_DB) | WITH(FLAG_JOBS) |
             WITH(FLAG_FORMAT),
    .summary = N_("Grade a folder of hand-ins, with a row for each person."),
    .details =
        N_("Each file or folder in FOLDER is one person's cases and tables, which are checked\n"
           "and measured for coverage of each PIECE. With --adapter or --engine it is a program,\n"
           "and {} in CMD stands for its path. FORMAT is text, json or csv. --out FILE.html\n"
           "writes a page that leads to each person's own."),
    .perform = perform,
};
