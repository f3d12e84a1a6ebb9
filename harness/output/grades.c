/* The rows of grading: filling them in, and the words for what they hold. */
#include "output/grades.h"

#include "base/escape.h"
#include "output/cause_wording.h"
#include "output/json.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *key;
    const char *part;
    const char *whole;
} coverages[] = {{"columns", "covered", "feasible"}, {"faults", "caught", "known"}};

json_t *grade_new(const char *name, const char *file)
{
    return allocated(json_pack("{s:s, s:s, s:i, s:i, s:i, s:n}", "name", name, "file", file,
                               "passed", 0, "failed", 0, "skipped", 0, "error"));
}

static json_t *json_causes(const Diagnosis *diagnosis)
{
    json_t *causes = json_array();
    for (size_t i = 0; i < diagnosis->count; i++) {
        const Cause *cause = &diagnosis->causes[i];
        json_array_append_new(causes,
                              json_pack("{s:s, s:s?, s:I}", "kind", cause_kind_names[cause->kind],
                                        "rule", cause->rule ? cause->rule->id : NULL, "failed",
                                        (json_int_t)cause->count));
    }
    return causes;
}

static json_t *json_failed_cases(const Run *run)
{
    json_t *ids = json_array();
    for (size_t i = 0; i < run->suite->count; i++) {
        if (run->verdicts[i].status == STATUS_FAILED)
            json_array_append_new(ids, json_string(run->suite->cases[i].id));
    }
    return ids;
}

void grade_put_run(json_t *row, const Report *report)
{
    for (Status status = 0; status < STATUSES; status++)
        json_object_set_new(row, status_names[status],
                            json_integer((json_int_t)report->run->counts[status]));
    if (report->subject->command == NULL) {
        json_object_set_new(row, "failed_cases", json_failed_cases(report->run));
        return;
    }
    json_object_set_new(row, "diagnosis", json_causes(report->diagnosis));
    Text better = {0};
    text_add_hint_name(&better, &report->diagnosis->hint);
    json_put(row, "better_profile", better.chars);
    text_free(&better);
}

void grade_put_coverage(json_t *row, json_t *coverage)
{
    static const char *const keys[] = {"columns", "faults", "lines", "branches"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        json_object_set(row, keys[i], json_object_get(coverage, keys[i]));
}

void grade_put_warnings(json_t *row, const char *lines)
{
    static const char lead[] = "qiref: ";
    Text warnings = {0};
    char *copy = copy_string(lines);
    for (char *rest = copy, *line; (line = split_field(&rest, '\n')) != NULL;) {
        text_add(&warnings, *line != '\0' && warnings.length > 0 ? "\n" : "");
        text_add_printable(&warnings, line + (starts_with(line, lead) ? strlen(lead) : 0));
    }
    if (warnings.length > 0)
        json_put(row, "warnings", warnings.chars);
    free(copy);
    text_free(&warnings);
}

const char *grade_string(const json_t *object, const char *key)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string != NULL ? string : "";
}

static long long read_count(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

GradeOutcome grade_outcome(const json_t *row)
{
    if (json_is_string(json_object_get(row, "error")))
        return OUTCOME_ERROR;
    return read_count(row, "failed") > 0 ? OUTCOME_FAILED : OUTCOME_PASSED;
}

size_t grades_count(const Grades *grades, GradeOutcome outcome)
{
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(grades->rows); i++)
        count += grade_outcome(json_array_get(grades->rows, i)) == outcome;
    return count;
}

int grades_figure_count(const Grades *grades)
{
    return STATUSES + (grades->are_programs ? 0 : (int)COUNT_OF(coverages));
}

const char *grade_figure_heading(int figure)
{
    static const char *const headings[] = {[STATUS_PASSED] = N_("Passed"),
                                           [STATUS_FAILED] = N_("Failed"),
                                           [STATUS_SKIPPED] = N_("Skipped"),
                                           [STATUSES] = N_("Columns covered"),
                                           N_("Faults caught")};
    return headings[figure];
}

void text_add_grade_figure(Text *text, const json_t *row, int figure)
{
    if (figure < STATUSES && read_count(row, "passed") + read_count(row, "failed") > 0) {
        text_format(text, "%lld", read_count(row, status_names[figure]));
        return;
    }
    const json_t *coverage =
        figure < STATUSES ? NULL : json_object_get(row, coverages[figure - STATUSES].key);
    if (json_is_object(coverage))
        text_format(text, "%lld/%lld", read_count(coverage, coverages[figure - STATUSES].part),
                    read_count(coverage, coverages[figure - STATUSES].whole));
    else
        text_add(text, "-");
}

void text_add_grades_summary(Text *text, const void *grades)
{
    text_format(text, _("Hand-ins: %zu. No case fails: %zu. Some case fails: %zu. Errors: %zu."),
                json_array_size(((const Grades *)grades)->rows),
                grades_count(grades, OUTCOME_PASSED), grades_count(grades, OUTCOME_FAILED),
                grades_count(grades, OUTCOME_ERROR));
}

void text_add_grade_cause(Text *text, const void *cause)
{
    const CauseKind kind = (CauseKind)find_name(cause_kind_names, grade_string(cause, "kind"));
    const char *rule = grade_string(cause, "rule");
    text_add(text, kind == CAUSE_RULE && *rule != '\0' ? rule : cause_title(kind, NULL));
}

void text_add_grade_remarks(Text *text, const void *row)
{
    const json_t *failed = json_object_get(row, "failed_cases");
    Text part = {0};
    for (size_t i = 0; i < json_array_size(failed) && i <= GRADE_CAUSES_SHOWN; i++)
        text_add_item(&part, ", ",
                      i < GRADE_CAUSES_SHOWN ? json_string_value(json_array_get(failed, i)) : "…");
    if (part.length > 0)
        text_format(text, _("cases that fail: %s"), part.chars);
    text_cut(&part, 0);
    if (*grade_string(row, "better_profile") != '\0')
        text_format(&part, _("%s would fit better"), grade_string(row, "better_profile"));
    if (*grade_string(row, "coverage_error") != '\0')
        text_add(&part, _("coverage was not measured"));
    const json_t *columns = json_object_get(row, "columns");
    if (read_count(columns, "feasible") > 0 && read_count(columns, "covered") == 0)
        text_add(&part, _("its cases cover no column"));
    if (part.length > 0)
        text_add_item(text, " · ", part.chars);
    text_free(&part);
}
