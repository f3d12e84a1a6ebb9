/* The rows of grading for the terminal, for programs and for spreadsheets. */
#include "base/escape.h"
#include "base/utf8.h"
#include "output/grades.h"
#include "output/json.h"

#include <csv.h>
#include <string.h>

enum {
    WIDEST_NAME = 32,
    MOST_FIGURES = STATUSES + 2,
    LAST_LINES_SHOWN = 4, /* of an error; a program's last words tell most */
    EXACT_DIGITS = 11     /* a spreadsheet shows a longer number as 2.02E+11 */
};

/* The first causes, and the remarks. */
static void write_findings(Text *text, const json_t *row)
{
    const json_t *causes = json_object_get(row, "diagnosis");
    for (size_t i = 0; i < json_array_size(causes) && i < GRADE_CAUSES_SHOWN; i++) {
        text_add(text, i > 0 ? ", " : "");
        text_add_grade_cause(text, json_array_get(causes, i));
    }
    if (json_array_size(causes) > GRADE_CAUSES_SHOWN)
        text_format(text, " (+%zu)", json_array_size(causes) - GRADE_CAUSES_SHOWN);
    Text remarks = {0};
    text_add_grade_remarks(&remarks, row);
    if (remarks.length > 0)
        text_add_item(text, " · ", remarks.chars);
    text_free(&remarks);
}

/* ---- Text ---- */

/* Column 0 is the name, and the others are the figures. A NULL row is the heading. */
static void write_cell(Text *cell, const json_t *row, int column)
{
    text_cut(cell, 0);
    if (row == NULL)
        text_add(cell, _(column == 0 ? N_("Name") : grade_figure_heading(column - 1)));
    else if (column == 0)
        text_add(cell, grade_string(row, "name"));
    else
        text_add_grade_figure(cell, row, column - 1);
}

static void write_last_cell(Text *line, const json_t *row)
{
    Text cell = {0};
    const char *error = grade_string(row, "error");
    if (row == NULL)
        text_add(&cell, _("Findings"));
    write_findings(&cell, row);
    if (*error != '\0') {
        text_add(&cell, cell.length > 0 ? " · " : "");
        text_format(&cell, _("error: %.*s"), (int)strcspn(error, "\n"), error);
    }
    if (cell.length > 0) {
        text_add(line, "  ");
        text_add_inked(line, *error != '\0' ? INK_RED : INK_PLAIN, cell.chars);
    }
    text_free(&cell);
}

static void print_row(const json_t *row, const int *widths, int columns, FILE *out)
{
    Text line = {0};
    Text cell = {0};
    for (int column = 0; column < columns; column++) {
        write_cell(&cell, row, column);
        const int width = utf8_columns(cell.chars);
        const int padding = width < widths[column] ? widths[column] - width : 0;
        if (column == 0)
            text_format(&line, "%s%*s", cell.chars, padding, "");
        else
            text_format(&line, "  %*s%s", padding, "", cell.chars);
    }
    write_last_cell(&line, row);
    fprintf(out, "%s\n", text_string(&line));
    text_free(&line);
    text_free(&cell);
}

static void write_indented(Text *text, const char *lines)
{
    if (*lines != '\0') {
        text_add(text, "\n  ");
        text_add_printable_lines(text, lines, "\n  ");
    }
}

/* Of many lines, the first and the last few. */
static void write_shortened(Text *text, const char *lines)
{
    const char *second = lines + strcspn(lines, "\n");
    const char *last = second + strlen(second);
    for (int count = 0; last > second && count < LAST_LINES_SHOWN;)
        count += *--last == '\n';
    Text kept = {0};
    text_format(&kept, "%.*s%s%s", (int)(second - lines), lines, last > second ? "\n…" : "", last);
    write_indented(text, kept.chars);
    text_free(&kept);
}

/* What its line in the table has no room for. */
static void print_details(const json_t *row, const char *shared_coverage_error, FILE *out)
{
    const char *error = grade_string(row, "error");
    const char *rest = strchr(error, '\n');
    Text details = {0};
    if (rest != NULL)
        write_shortened(&details, rest + 1);
    write_indented(&details, grade_string(row, "warnings"));
    if (!is_same(grade_string(row, "coverage_error"), shared_coverage_error))
        write_indented(&details, grade_string(row, "coverage_error"));
    if (details.length > 0)
        fprintf(out, "\n%s%s\n", grade_string(row, "name"), details.chars);
    text_free(&details);
}

/* The one reason, such as a lack of Python, why no row has coverage; otherwise "". */
static const char *find_shared_coverage_error(const Grades *grades)
{
    const char *shared = "";
    for (size_t i = 0; i < json_array_size(grades->rows); i++) {
        const json_t *row = json_array_get(grades->rows, i);
        const char *error = grade_string(row, "coverage_error");
        if (grade_outcome(row) == OUTCOME_ERROR)
            continue;
        if (*error == '\0' || (*shared != '\0' && !is_same(error, shared)))
            return "";
        shared = error;
    }
    return shared;
}

void grades_print_text(const Grades *grades, FILE *out)
{
    const size_t count = json_array_size(grades->rows);
    const int columns = 1 + grades_figure_count(grades);
    int widths[1 + MOST_FIGURES] = {0};
    Text text = {0};
    for (int column = 0; column < columns; column++) {
        for (size_t i = 0; i <= count; i++) {
            write_cell(&text, i < count ? json_array_get(grades->rows, i) : NULL, column);
            const int width = utf8_columns(text.chars);
            if (width > widths[column] && width <= WIDEST_NAME)
                widths[column] = width;
        }
    }
    print_row(NULL, widths, columns, out);
    for (size_t i = 0; i < count; i++)
        print_row(json_array_get(grades->rows, i), widths, columns, out);
    const char *shared = find_shared_coverage_error(grades);
    for (size_t i = 0; i < count; i++)
        print_details(json_array_get(grades->rows, i), shared, out);

    text_cut(&text, 0);
    if (*shared != '\0')
        text_format(&text, _("No coverage was measured: %s\n"), shared);
    text_add_grades_summary(&text, grades);
    fprintf(out, "\n%s\n", text.chars);
    text_free(&text);
}

/* ---- JSON ---- */

void grades_print_json(const Grades *grades, FILE *out)
{
    fputs("[", out);
    for (size_t i = 0; i < json_array_size(grades->rows); i++)
        json_write_item(json_incref(json_array_get(grades->rows, i)), i, out);
    fputs("\n]\n", out);
}

/* ---- CSV ---- */

/* Whether a spreadsheet would take it for a formula, or spoil it as a number. */
static bool needs_apostrophe(const char *field)
{
    Text typed = {0};
    text_add_as_typed(&typed, field);
    const char first = *text_string(&typed);
    const bool is_number = typed.length > 1 && strspn(typed.chars, "0123456789") == typed.length;
    const bool needs = (first != '\0' && strchr("=+-@", first) != NULL) ||
                       (is_number && (first == '0' || typed.length > EXACT_DIGITS));
    text_free(&typed);
    return needs;
}

/* Writes it on one line, and then `end`. */
static void print_field(const char *field, const char *end, FILE *out)
{
    Text text = {0};
    text_add(&text, needs_apostrophe(field) ? "'" : "");
    text_add_printable_lines(&text, field, " ");
    csv_fwrite(out, text_string(&text), text.length);
    fputs(end, out);
    text_free(&text);
}

/* A spreadsheet would read 5/8 as a date, so each of its numbers has a field. */
static void print_figure(const json_t *row, int figure, FILE *out)
{
    Text text = {0};
    text_add_grade_figure(&text, row, figure);
    char *rest = is_same(text.chars, "-") ? NULL : text.chars;
    for (int i = 0; i < (figure < STATUSES ? 1 : 2); i++)
        fprintf(out, "%s,", rest != NULL ? split_field(&rest, '/') : "");
    text_free(&text);
}

static void print_csv_heading(int figures, FILE *out)
{
    static const char *const totals[MOST_FIGURES] = {[STATUSES] = N_("Feasible columns"),
                                                     N_("Known faults")};
    print_field(_("Name"), ",", out);
    for (int figure = 0; figure < figures; figure++) {
        print_field(_(grade_figure_heading(figure)), ",", out);
        if (totals[figure] != NULL)
            print_field(_(totals[figure]), ",", out);
    }
    print_field(_("Error"), ",", out);
    print_field(_("Findings"), ",", out);
    print_field(_("Warnings"), ",", out);
    print_field(_("File"), "\r\n", out);
}

void grades_print_csv(const Grades *grades, FILE *out)
{
    /* Without the byte order mark, Excel reads the file in the system's own encoding. */
    fputs("\xEF\xBB\xBF", out);
    print_csv_heading(grades_figure_count(grades), out);
    for (size_t i = 0; i < json_array_size(grades->rows); i++) {
        const json_t *row = json_array_get(grades->rows, i);
        print_field(grade_string(row, "name"), ",", out);
        for (int figure = 0; figure < grades_figure_count(grades); figure++)
            print_figure(row, figure, out);
        print_field(grade_string(row, "error"), ",", out);
        Text text = {0};
        write_findings(&text, row);
        print_field(text_string(&text), ",", out);
        text_set(&text, grade_string(row, "warnings"));
        if (*grade_string(row, "coverage_error") != '\0')
            text_add_item(&text, "\n", grade_string(row, "coverage_error"));
        print_field(text_string(&text), ",", out);
        print_field(grade_string(row, "file"), "\r\n", out);
        text_free(&text);
    }
}
