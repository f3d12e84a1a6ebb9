#include "output/page/grades_page.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/output_file.h"
#include "output/json.h"
#include "output/page/card.h"
#include "output/page/markup.h"
#include "output/page/page.h"

#include <ctype.h>
#include <string.h>

/* The path's last two parts, as a relative URL. */
static void write_url(Text *url, const char *path)
{
    const char *start = file_name(path) - 1;
    while (start > path && start[-1] != '/')
        start--;
    for (const unsigned char *c = (const unsigned char *)start; *c != '\0'; c++)
        text_format(url, *c < 0x80 && (isalnum(*c) || strchr("/.-_", *c) != NULL) ? "%c" : "%%%02X",
                    *c);
}

/* The store has one run, whose causes are the row's. */
static bool link_causes(json_t *row, Store *store, const Game *game, Problem *problem)
{
    StoredRuns runs = {0};
    ProgramRun program = {.game = game};
    const bool read =
        store_read_runs(store, &runs, problem) &&
        store_read_findings(store, runs.items[0].id, game, &program.findings, problem);
    program.run = runs.items;
    Text url = {0};
    for (size_t i = 0; read && i < program.findings.cause_count; i++) {
        text_cut(&url, 0);
        text_format(&url, "%s#", grade_string(row, "page"));
        text_add_cause_card_id(&url, &program, &program.findings.causes[i]);
        json_put(json_array_get(json_object_get(row, "diagnosis"), i), "page", url.chars);
    }
    text_free(&url);
    findings_free(&program.findings);
    stored_runs_free(&runs);
    return read;
}

bool grade_write_diagnosis_page(json_t *row, const Report *report, const char *path,
                                Problem *problem)
{
    Text text = {0};
    Store *store = store_open(IN_MEMORY, STORE_WRITE, problem);
    bool written = store != NULL && store_insert_run(store, report, NULL, problem) &&
                   text_add_page(&text, store, problem) &&
                   output_file_write(path, &text, true, problem);
    if (written) {
        text_cut(&text, 0);
        write_url(&text, path);
        json_put(row, "page", text.chars);
        const Variant *follows = report->subject->follows;
        written = follows == NULL || link_causes(row, store, follows->game, problem);
    }
    store_close(store);
    text_free(&text);
    return written;
}

/* Opens a link to the page of a row or a cause, which leads nowhere if it has none. */
static void open_link(Text *html, const json_t *object)
{
    text_add(html, "<a");
    if (*grade_string(object, "page") != '\0') {
        text_add(html, " href=\"");
        text_add_markup(html, grade_string(object, "page"));
        text_add(html, "\"");
    }
    text_add(html, ">");
}

/* The first line stands in the table, and any others unfold. */
static void write_message(Text *html, const char *class, const char *message)
{
    if (*message == '\0')
        return;
    Text first = {0};
    text_add_bytes(&first, message, strcspn(message, "\n"));
    const bool has_more = message[first.length] != '\0';
    text_format(html, "<%s class=\"%s\">", has_more ? "details" : "div", class);
    text_add_html_element(html, has_more ? "summary" : "span", text_string(&first));
    if (has_more)
        text_add_html_element(html, "pre", message + first.length + 1);
    text_add(html, has_more ? "</details>" : "</div>");
    text_free(&first);
}

static void write_row(Text *html, const json_t *row, int figures)
{
    static const char *const signs[] = {[OUTCOME_PASSED] = "<td class=\"right\">✓",
                                        [OUTCOME_FAILED] = "<td class=\"wrong\">✗",
                                        [OUTCOME_ERROR] = "<td class=\"other\">!"};
    text_format(html, "<tr>%s<th scope=\"row\">", signs[grade_outcome(row)]);
    open_link(html, row);
    text_add_html_element(html, "bdi", grade_string(row, "name"));
    text_add(html, "</a>");
    for (int figure = 0; figure < figures; figure++) {
        text_add(html, "<td class=\"figure\">");
        text_add_grade_figure(html, row, figure);
    }
    text_add(html, "<td class=\"findings\">");
    const json_t *causes = json_object_get(row, "diagnosis");
    for (size_t i = 0; i < json_array_size(causes); i++) {
        open_link(html, json_array_get(causes, i));
        text_add_html_bilingual(html, text_add_grade_cause, json_array_get(causes, i));
        text_add(html, "</a> ");
    }
    text_add_html_bilingual(html, text_add_grade_remarks, row);
    write_message(html, "error", grade_string(row, "error"));
    write_message(html, "warning", grade_string(row, "coverage_error"));
    write_message(html, "warning", grade_string(row, "warnings"));
    text_add_char(html, '\n');
}

static void write_heading(Text *html, const char *class, const char *message)
{
    text_format(html, "<th scope=\"col\" class=\"%s\">", class);
    text_add_html_message(html, message);
}

static void write_passed_over(Text *text, const void *names)
{
    text_format(text, _("passed over, as no one's work: %s"), (const char *)names);
}

bool grades_write_page(const Grades *grades, const char *path, Problem *problem)
{
    Text html = {0};
    text_add_html_head(&html, N_("Graded hand-ins"));
    text_add(&html, "<p>");
    text_add_html_element(&html, "code", grades->folder);
    text_add(&html, " · ");
    text_add_html_bilingual(&html, text_add_grades_summary, grades);
    text_add(&html, "<br>");
    text_add_html_message(&html, N_("Choose a name to see that person's own page."));
    text_add(&html, "</p>\n<div class=\"scrolls\"><table class=\"grades\"><thead><tr><td>");
    write_heading(&html, "name", N_("Name"));
    for (int figure = 0; figure < grades_figure_count(grades); figure++)
        write_heading(&html, "figure", grade_figure_heading(figure));
    write_heading(&html, "findings", N_("Findings"));
    text_add(&html, "<tbody>\n");
    for (size_t i = 0; i < json_array_size(grades->rows); i++)
        write_row(&html, json_array_get(grades->rows, i), grades_figure_count(grades));
    text_add(&html, "</table></div>\n");
    if (grades->passed_over != NULL) {
        text_add(&html, "<p class=\"warning\">");
        text_add_html_bilingual(&html, write_passed_over, grades->passed_over);
        text_add(&html, "</p>");
    }
    text_add(&html, "</main></body></html>\n");
    const bool written = output_file_write(path, &html, true, problem);
    text_free(&html);
    return written;
}
