/* The results of grading, as text, JSON and CSV. A row is the JSON object of docs/grading.md. */
#ifndef QIREF_OUTPUT_GRADES_H
#define QIREF_OUTPUT_GRADES_H

#include "diagnosis/report.h"

#include <jansson.h>

typedef struct {
    json_t *rows;
    bool are_programs;
    const char *folder;
    const char *passed_over; /* names, or NULL */
} Grades;

typedef enum {
    OUTCOME_PASSED,
    OUTCOME_FAILED, /* some case did */
    OUTCOME_ERROR   /* it was not graded, or not to the end */
} GradeOutcome;

enum {
    GRADE_CAUSES_SHOWN = 3
};

/* A row with no result yet. The caller owns it. */
json_t *grade_new(const char *name, const char *file);
void grade_put_run(json_t *row, const Report *report);

/* Takes the object that 'qiref coverage' prints. */
void grade_put_coverage(json_t *row, json_t *coverage);

/* Takes the lines that were written to standard error. */
void grade_put_warnings(json_t *row, const char *lines);

/* A string member of a row or of a cause; "" if there is none. */
const char *grade_string(const json_t *object, const char *key);

GradeOutcome grade_outcome(const json_t *row);
size_t grades_count(const Grades *grades, GradeOutcome outcome);

/* The table's columns of numbers: a count for each status, and for cases the two coverages. */
int grades_figure_count(const Grades *grades);
const char *grade_figure_heading(int figure); /* marked with N_ */

/* Adds "12", "5/8", or "-" for what was not measured. */
void text_add_grade_figure(Text *text, const json_t *row, int figure);

/* These three are in the user's language, and take a Grades, one of a row's causes, and a row. The
 * last tells what is no cause and no error, such as which cases fail. */
void text_add_grades_summary(Text *text, const void *grades);
void text_add_grade_cause(Text *text, const void *cause);
void text_add_grade_remarks(Text *text, const void *row);

void grades_print_text(const Grades *grades, FILE *out);
void grades_print_json(const Grades *grades, FILE *out);
void grades_print_csv(const Grades *grades, FILE *out);

#endif
