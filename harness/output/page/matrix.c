#include "output/page/matrix.h"

#include "base/escape.h"
#include "output/page/markup.h"

#include <string.h>

enum {
    SHORT_COMMAND = 28 /* bytes; a heading shows so many whole */
};

/* From the worst. */
typedef enum {
    CELL_WRONG,
    CELL_INDIRECT,
    CELL_KNOWN,
    CELL_SKIPPED,
    CELL_PARTLY,
    CELL_RIGHT
} CellState;

static const struct {
    const char *class;
    const char *sign;
    const char *meaning;
} states[] = {[CELL_WRONG] = {"wrong", "✗", N_("the program gets the rule wrong")},
              [CELL_INDIRECT] = {"indirect", "△", N_("cases failed from another cause")},
              [CELL_KNOWN] = {"known", "◆", N_("the only failures are listed as known")},
              [CELL_SKIPPED] = {"skipped", "–", N_("all cases were skipped")},
              [CELL_PARTLY] = {"partly", "◐", N_("none failed, but not all were tested")},
              [CELL_RIGHT] = {"right", "✓", N_("every case was tested and passed")}};

/* ---- Cells ---- */

static CellState state_of(const CaseCounts *counts, bool is_blamed)
{
    if (is_blamed)
        return CELL_WRONG;
    if (counts->failed > 0)
        return CELL_INDIRECT;
    if (counts->known > 0)
        return CELL_KNOWN;
    if (counts->passed == 0)
        return CELL_SKIPPED;
    return counts->passed < case_counts_sum(counts) || counts->is_left_out_unknown ? CELL_PARTLY
                                                                                   : CELL_RIGHT;
}

static void write_failed(Text *text, const void *count)
{
    text_format(text, _("%d failed"), *(const int *)count);
}

static void write_known(Text *text, const void *count)
{
    text_format(text, _("%d known"), *(const int *)count);
}

static void write_small_count(Text *html, TextWriter *writer, int count)
{
    if (count == 0)
        return;
    text_add(html, "<small>");
    text_add_html_bilingual(html, writer, &count);
    text_add(html, "</small>");
}

/* The bar's parts are the passed, the failed and the known; the rest was not tested. */
static void write_counts(Text *html, CellState state, const CaseCounts *counts)
{
    const int sum = case_counts_sum(counts);
    text_add(html, states[state].sign);
    if (sum == 0)
        return;
    text_format(html, counts->is_left_out_unknown ? " %d/?" : " %d/%d", counts->passed, sum);
    write_small_count(html, write_failed, counts->failed);
    write_small_count(html, write_known, counts->known);
    if (!counts->is_left_out_unknown)
        text_format(html, "<i style=\"--passed:%lld%%;--failed:%lld%%;--known:%lld%%\"></i>",
                    100LL * counts->passed / sum, 100LL * (counts->passed + counts->failed) / sum,
                    100LL * (counts->passed + counts->failed + counts->known) / sum);
}

static const Finding *finding_on(const ProgramRun *program, const Rule *rule)
{
    return findings_find(&program->findings, rule != NULL ? rule->id : "");
}

static void write_cell(Text *html, const ProgramRun *program, const Rule *rule)
{
    const Finding *finding = finding_on(program, rule);
    if (finding == NULL) {
        text_add(html, "<td>");
        return;
    }
    const CellState state = state_of(&finding->counts, finding->is_blamed);
    text_format(html, "<td class=\"%s\"><a href=\"#", states[state].class);
    text_add_card_id(html, program, rule);
    text_add(html, "\" id=\"" CELL_ID_PREFIX);
    text_add_card_id(html, program, rule);
    text_add(html, "\">");
    write_counts(html, state, &finding->counts);
    text_add(html, "</a>");
}

static void write_total(Text *html, const Findings *findings)
{
    if (!findings->has_total) {
        text_add(html, "<td><div>?</div>");
        return;
    }
    const CellState state = state_of(&findings->total, findings->total.failed > 0);
    text_format(html, "<td class=\"%s\"><div>", states[state].class);
    write_counts(html, state, &findings->total);
    text_add(html, "</div>");
}

/* ---- Headings ---- */

/* Where to start showing a command so that it differs from those of programs with the same name, or
 * NULL if there are none. A long one loses the beginning that all share, but for its last word. */
static const char *distinct_command(const ProgramList *programs, const StoredRun *run)
{
    size_t shared = SIZE_MAX;
    for (size_t i = 0; i < programs->count; i++) {
        const StoredRun *other = programs->items[i].run;
        if (!is_same(other->subject, run->subject) || is_same(other->command, run->command))
            continue;
        size_t length = 0;
        while (other->command[length] == run->command[length])
            length++;
        shared = length < shared ? length : shared;
    }
    if (shared == SIZE_MAX)
        return NULL;
    const char *start = run->command + (strlen(run->command) > SHORT_COMMAND ? shared : 0);
    while (start > run->command && start[-1] != ' ' && start[-1] != '/')
        start--;
    return start;
}

/* A line may break only after a space or a slash. */
static void write_words(Text *html, const char *rest)
{
    Text word = {0};
    while (*rest != '\0') {
        size_t length = strcspn(rest, " /");
        length += rest[length] != '\0';
        text_cut(&word, 0);
        text_add_bytes(&word, rest, length);
        text_add_html_element(html, "samp", word.chars);
        rest += length;
    }
    text_free(&word);
}

static void write_heading(Text *html, const ProgramList *programs, const StoredRun *run)
{
    text_add(html, "<th scope=\"col\" title=\"");
    text_add_markup(html, run->command);
    text_add(html, "\"><bdi>");
    write_words(html, run->subject);
    text_add(html, "</bdi>");
    const char *command = distinct_command(programs, run);
    if (command != NULL) {
        text_format(html, "<small class=\"command\">%s", command != run->command ? "…" : "");
        write_words(html, command);
        text_add(html, "</small>");
    }
    text_format(html, "<small>#%lld ", (long long)run->id);
    write_words(html, run->variant);
    text_add(html, is_same(run->mode, "quick") ? " <samp>--quick</samp></small>" : "</small>");
    if (run->is_partial) {
        text_add(html, "<small>");
        text_add_html_message(html, N_("chosen cases only"));
        text_add(html, "</small>");
    }
}

/* ---- Rows ---- */

/* The state of the row's worst cell, or -1 if all are empty. */
static int worst_state(const ProgramList *programs, const Rule *rule)
{
    int worst = -1;
    for (size_t i = 0; i < programs->count; i++) {
        const Finding *finding = finding_on(&programs->items[i], rule);
        const int state = finding ? (int)state_of(&finding->counts, finding->is_blamed) : worst;
        worst = worst < 0 || state < worst ? state : worst;
    }
    return worst;
}

static void write_rule_row(Text *html, const ProgramList *programs, const Rule *rule)
{
    text_add(html, "<tr><th scope=\"row\">");
    text_add_html_element(html, "code", rule != NULL ? rule->id : "?");
    for (size_t i = 0; i < programs->count; i++)
        write_cell(html, &programs->items[i], rule);
    text_add(html, "<td class=\"text\">");
    if (rule != NULL)
        text_add_html_rule(html, rule);
    else
        text_add_html_message(html, N_("The cases that cite no rule."));
    text_add_char(html, '\n');
}

/* Causes that are no broken rule have a row for their kind, with a link for each. */
static void write_kind_row(Text *html, const ProgramList *programs, CauseKind kind)
{
    const size_t start = html->length;
    bool has_cause = false;
    text_add(html, "<tr><th scope=\"row\">");
    text_add_html_cause_title(html, kind, NULL);
    for (const ProgramRun *p = programs->items; p != programs->items + programs->count; p++) {
        text_add(html, "<td>");
        for (size_t i = 0; i < p->findings.cause_count; i++) {
            const StoredCause *cause = &p->findings.causes[i];
            if (cause->example.kind != kind)
                continue;
            has_cause = true;
            text_add(html, "<a class=\"other\" href=\"#");
            text_add_cause_card_id(html, p, cause);
            text_add(html, "\" id=\"" CELL_ID_PREFIX);
            text_add_cause_card_id(html, p, cause);
            text_add(html, "\">!");
            write_small_count(html, write_failed, cause->count);
            text_add(html, "</a>");
        }
    }
    text_add(html, "<td class=\"text\">");
    text_add_html_cause_meaning(html, kind, NULL);
    text_add_char(html, '\n');
    if (!has_cause)
        text_cut(html, start);
}

/* Those whose worst cell is within the range, in the book's order. */
static void write_rule_rows(Text *html, const ProgramList *programs, CellState first,
                            CellState last)
{
    const RuleBook book = rule_book(programs->items[0].game);
    for (size_t i = 0; i <= book.count; i++) {
        const Rule *rule = i < book.count ? &book.rules[i] : NULL;
        const int worst = worst_state(programs, rule);
        if (worst >= (int)first && worst <= (int)last)
            write_rule_row(html, programs, rule);
    }
}

void text_add_matrix(Text *html, const ProgramList *programs)
{
    text_add(html, "<div class=\"scrolls\"><table class=\"matrix\"><thead><tr><th scope=\"col\">");
    text_add_html_message(html, N_("Rule"));
    text_add(html, "<small>");
    text_add_html_message(html, N_("cases passed / all"));
    text_add(html, "</small>");
    for (size_t i = 0; i < programs->count; i++)
        write_heading(html, programs, programs->items[i].run);
    text_add(html, "<td class=\"text\">\n<tr class=\"totals\"><th scope=\"row\">");
    text_add_html_message(html, N_("All cases"));
    for (size_t i = 0; i < programs->count; i++)
        write_total(html, &programs->items[i].findings);
    text_add(html, "<td class=\"text\">");
    text_add_html_message(html,
                          N_("Each case counts once here, though it may cite several rules."));
    text_add(html, "<tbody>\n");
    for (CauseKind kind = CAUSE_CRASH; cause_kind_names[kind] != NULL; kind++)
        write_kind_row(html, programs, kind);
    for (CellState state = CELL_WRONG; state <= CELL_KNOWN; state++)
        write_rule_rows(html, programs, state, state);
    write_rule_rows(html, programs, CELL_SKIPPED, CELL_RIGHT);
    text_add(html, "</table></div>\n");
}

static void write_legend_entry(Text *html, const char *class, const char *sign, const char *meaning)
{
    text_format(html, "<li><b class=\"%s\">%s</b> ", class, sign);
    text_add_html_message(html, meaning);
}

void text_add_matrix_legend(Text *html)
{
    text_add(html, "<ul class=\"legend\">");
    for (size_t i = COUNT_OF(states); i-- > 0;)
        write_legend_entry(html, states[i].class, states[i].sign, states[i].meaning);
    write_legend_entry(html, "other", "!", N_("cases failed from a cause that is no broken rule"));
    write_legend_entry(html, "empty", "", N_("empty: the run had no case of the rule"));
    write_legend_entry(html, "figures", "4/300",
                       N_("4 of the rule's 300 cases passed; the bar's pale part was not tested"));
    text_add(html, "</ul>\n");
}
