/* Runs one data file against the reference for ctest, as a cmocka test for each rule. */
#include "base/escape.h"
#include "base/output_file.h"
#include "base/style.h"
#include "base/words.h"
#include "diagnosis/reference_causes.h"
#include "output/run_wording.h"
#include "store/recording.h"
#include "subject/reference.h"
#include "tests/ctest/shared_diagnosis.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

enum {
    EXIT_ERROR = 2,
    EXIT_ALL_SKIPPED = 77 /* discover.cmake.in tells ctest this */
};

/* The cases that are about one rule. */
typedef struct {
    const Rule *rule;
    bool has_pass;
    const Case *first_failing;
    Text message;
} Group;

static Group *group_of(Group **groups, size_t *count, const Case *c)
{
    const Rule *rule = c->rule_count > 0 ? c->rules[0] : NULL;
    for (size_t i = 0; i < *count; i++) {
        if ((*groups)[i].rule == rule)
            return &(*groups)[i];
    }
    *groups = array_make_room(*groups, *count, sizeof **groups);
    (*groups)[*count] = (Group){.rule = rule};
    return &(*groups)[(*count)++];
}

static void assert_group_passed(void **state)
{
    const Group *group = *state;
    const Case *c = group->first_failing;
    if (c != NULL)
        _assert_true(0, text_string(&group->message), c->file, c->line);
    if (!group->has_pass)
        skip();
}

/* True if no test failed. */
static bool assert_run_passed(const Run *run)
{
    Group *groups = NULL;
    size_t count = 0;
    for (size_t i = 0; i < run->suite->count; i++) {
        const Case *c = &run->suite->cases[i];
        Group *group = group_of(&groups, &count, c);
        group->has_pass |= run->verdicts[i].status == STATUS_PASSED;
        if (run->verdicts[i].status == STATUS_FAILED && group->first_failing == NULL) {
            group->first_failing = c;
            text_format(&group->message, "%s: ", c->id);
            text_add_difference(&group->message, run->verdicts[i].failure);
        }
    }

    struct CMUnitTest *tests = allocate(count, sizeof *tests);
    for (size_t i = 0; i < count; i++) {
        tests[i] = (struct CMUnitTest){.name = groups[i].rule ? groups[i].rule->id : _("no rule"),
                                       .test_func = assert_group_passed,
                                       .initial_state = &groups[i]};
    }
    int failures = _cmocka_run_group_tests("cases", tests, count, NULL, NULL);
    for (size_t i = 0; i < count; i++)
        text_free(&groups[i].message);
    free(groups);
    free(tests);
    return failures == 0;
}

/* The first failing case, if all that fail are of one game; otherwise NULL. */
static const Case *first_failure_of_one_game(const Run *run)
{
    const Case *first = NULL;
    for (size_t i = 0; i < run->suite->count; i++) {
        const Case *c = &run->suite->cases[i];
        if (run->verdicts[i].status != STATUS_FAILED)
            continue;
        first = first != NULL ? first : c;
        if (case_game(c) != case_game(first))
            return NULL;
    }
    return first;
}

/* Prints one line for a file that fails while the rules with these ids are broken. */
static Diagnosis diagnose_in_one_line(const Report *report, const Case *first, const char *ids)
{
    Text text = {0};
    text_add_printable(&text, first->file);
    text_format(&text, ":%d: ", first->line);
    text_format(&text, _("%zu failed, probably because of %s. See: %s"),
                report->run->counts[STATUS_FAILED], ids, report->command);
    puts(text.chars);

    const Rule **broken = allocate((size_t)words_count(ids) + 1, sizeof(const Rule *));
    for (int i = 0; words_next(&ids, &text); i++)
        broken[i] = rule_find(case_game(first), text.chars);
    Diagnosis diagnosis = diagnose_reference_given(report->run, broken);
    free(broken);
    text_free(&text);
    return diagnosis;
}

static int run_file(const Suite *suite, const char *qiref, const char *store, const RunPart *part)
{
    Text command = {0};
    text_add_shell_word(&command, qiref);
    text_add_shell_word(&command, "run");
    Subject *subject = reference_new(NULL);
    Run run = run_suite(suite, subject, &(RunSettings){.jobs = 1});
    Diagnosis diagnosis = {0};
    Report report = {.run = &run,
                     .diagnosis = &diagnosis,
                     .subject = subject,
                     .command = command.chars,
                     .has_own_paths = true,
                     .is_partial = true};

    /* One broken rule fails some thirty files, and should not print as many screens. */
    Text broken = {0};
    const Case *first = first_failure_of_one_game(&run);
    if (first != NULL)
        shared_diagnosis_read(case_game(first), store, part->token, &report, &broken);
    const bool is_shared = first != NULL && broken.length > 0;
    diagnosis =
        is_shared ? diagnose_in_one_line(&report, first, broken.chars) : diagnose(&run, subject);
    const bool passed = !is_shared && assert_run_passed(&run);

    Text view = {0};
    store_save_run(store, &report, part, qiref, &view);
    report.view_command = view.chars;
    if (!is_shared)
        report_text(&report, stdout);
    int status = run.counts[STATUS_SKIPPED] == suite->count ? EXIT_ALL_SKIPPED : !passed;

    diagnosis_free(&diagnosis);
    run_free(&run);
    subject->free(subject);
    text_free(&command);
    text_free(&broken);
    text_free(&view);
    return status;
}

int main(int argc, char **argv)
{
    /* Not translated, since only ctest starts it. */
    Problem problem = {"usage: qiref-ctest QIREF FILE STORE TOKEN"};
    Suite suite = {0};
    int status = EXIT_ERROR;
    output_survive_size_limit();
    style_from_environment();
    if (argc == 5 && suite_load(&suite, (const char *const *)&argv[2], 1, games[0], &problem) &&
        (suite.count > 0 || FAIL(&problem, "%s: there is no case in it", argv[2])))
        status = run_file(&suite, argv[1], argv[3], &(RunPart){argv[4], argv[2]});
    else
        problem_print(&problem);
    suite_free(&suite);
    return status;
}
