#include "output/page/page.h"

#include "base/escape.h"
#include "game/board_view.h"
#include "output/page/card.h"
#include "output/page/markup.h"

#include <stdlib.h>

typedef struct {
    ProgramRun *items;
    size_t count;
} ProgramList;

/* Programs that give no name are told apart by their commands. */
static bool is_same_program(const StoredRun *one, const StoredRun *other)
{
    return is_same(one->subject, other->subject) && is_same(one->game, other->game) &&
           is_same(one->variant, other->variant) &&
           (!is_same(one->subject, NAMELESS) || is_same(one->command, other->command));
}

/* A run of a few cases, such as to try a fix, does not replace one of them all. */
static bool replaces(const StoredRun *newer, const StoredRun *older)
{
    return !newer->is_partial || older->is_partial;
}

static size_t find_program(const ProgramList *programs, const StoredRun *run)
{
    size_t place = 0;
    while (place < programs->count && !is_same_program(programs->items[place].run, run))
        place++;
    return place;
}

static bool read_programs(Store *store, const StoredRuns *runs, const Game *game,
                          ProgramList *programs, Problem *problem)
{
    for (const StoredRun *run = runs->items; run != runs->items + runs->count; run++) {
        const size_t place = find_program(programs, run);
        if (place < programs->count && !replaces(run, programs->items[place].run))
            continue;
        ProgramRun program = {.game = game, .run = run};
        const bool read = store_read_findings(store, run->id, game, &program.findings, problem);
        if (!read || program.findings.count + program.findings.cause_count == 0) {
            findings_free(&program.findings);
            if (!read)
                return false;
            continue;
        }
        if (place == programs->count)
            programs->items = array_make_room(programs->items, programs->count++, sizeof program);
        else
            findings_free(&programs->items[place].findings);
        programs->items[place] = program;
    }
    return true;
}

/* ---- The matrix ---- */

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
    const int *counts = finding->counts;
    const struct {
        const char *class;
        const char *sign;
        int count;
    } states[] = {{"wrong", "✗", finding->blamed},
                  {"indirect", "△", counts[STATUS_FAILED]},
                  {"right", "✓", counts[STATUS_PASSED]},
                  {"skipped", "–", counts[STATUS_SKIPPED]}};
    size_t state = 0;
    while (state + 1 < COUNT_OF(states) && states[state].count == 0)
        state++;
    text_format(html, "<td class=\"%s\"><a href=\"#", states[state].class);
    text_add_card_id(html, program, rule);
    text_format(html, "\">%s %d</a>", states[state].sign, states[state].count);
}

static void write_heading(Text *html, const StoredRun *run)
{
    text_add(html, "<th scope=\"col\">");
    text_add_html_element(html, "bdi", run->subject);
    text_add_html_element(html, "small", run->variant);
}

static void write_rule_row(Text *html, const ProgramList *programs, const Rule *rule)
{
    bool has_finding = false;
    for (size_t i = 0; i < programs->count; i++)
        has_finding |= finding_on(&programs->items[i], rule) != NULL;
    if (!has_finding)
        return;
    text_add(html, "<tr><th scope=\"row\">");
    text_add_html_element(html, "code", rule != NULL ? rule->id : "?");
    for (size_t i = 0; i < programs->count; i++)
        write_cell(html, &programs->items[i], rule);
    text_add(html, "<td class=\"text\">");
    if (rule != NULL)
        text_add_html_rule(html, rule);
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
            text_format(html, "\">! %d</a>", cause->count);
        }
    }
    text_add(html, "<td class=\"text\">");
    text_add_html_cause_meaning(html, kind, NULL);
    text_add_char(html, '\n');
    if (!has_cause)
        text_cut(html, start);
}

/* The book's rules, and then NULL for the cases that cite none. */
static const Rule *rule_at(RuleBook book, size_t index)
{
    return index < book.count ? &book.rules[index] : NULL;
}

static void write_matrix(Text *html, const ProgramList *programs, RuleBook book)
{
    text_add(html, "<div class=\"scrolls\"><table class=\"matrix\"><thead><tr><th scope=\"col\">");
    text_add_html_message(html, N_("Rule"));
    for (size_t i = 0; i < programs->count; i++)
        write_heading(html, programs->items[i].run);
    text_add(html, "<td class=\"text\"><tbody>\n");
    for (CauseKind kind = CAUSE_CRASH; cause_kind_names[kind] != NULL; kind++)
        write_kind_row(html, programs, kind);
    for (size_t i = 0; i <= book.count; i++)
        write_rule_row(html, programs, rule_at(book, i));
    text_add(html, "</table></div>\n");
}

static void write_run_notes(Text *text, const void *about)
{
    const StoredRun *run = about;
    text_format(text, "%s%s", run->variant, *run->variant != '\0' ? " · " : "");
    text_add_status_counts(text, run->counts);
    text_format(text, " · %.16s · qiref %s", run->date, run->version);
    if (!is_same(run->mode, "normal"))
        text_format(text, " · --%s", run->mode);
    if (run->is_partial)
        text_add(text, _(" · chosen cases only"));
    if (*run->better_variant != '\0')
        text_format(text, _(" · %s would fit better"), run->better_variant);
    if (*run->stopped != '\0')
        text_format(text, _(" · stopped: %s"), run->stopped);
}

static void write_runs(Text *html, const ProgramList *programs)
{
    text_add(html, "<ul class=\"runs\">");
    for (size_t i = 0; i < programs->count; i++) {
        text_add(html, "<li><b>");
        text_add_html_element(html, "bdi", programs->items[i].run->subject);
        text_add(html, "</b> ");
        text_add_html_bilingual(html, write_run_notes, programs->items[i].run);
    }
    text_add(html, "</ul>\n");
}

static void write_cards(Text *html, const ProgramRun *program, RuleBook book)
{
    for (size_t i = 0; i < program->findings.cause_count; i++)
        text_add_cause_card(html, program, &program->findings.causes[i]);
    for (size_t i = 0; i <= book.count; i++) {
        const Finding *finding = finding_on(program, rule_at(book, i));
        if (finding != NULL && finding->blamed == 0)
            text_add_count_card(html, program, rule_at(book, i), finding);
    }
}

static bool write_game(Text *html, Store *store, const StoredRuns *runs, const Game *game,
                       Problem *problem)
{
    ProgramList programs = {0};
    const bool read = read_programs(store, runs, game, &programs, problem);
    if (read && programs.count > 0) {
        text_format(html, "<h2 id=\"%s\">", game->name);
        text_add_html_message(html, game->board_view->title);
        text_add(html, "</h2>\n");
        write_runs(html, &programs);
        write_matrix(html, &programs, rule_book(game));
        text_add_board_definition(html, game);
        for (size_t i = 0; i < programs.count; i++)
            write_cards(html, &programs.items[i], rule_book(game));
    }
    for (size_t i = 0; i < programs.count; i++)
        findings_free(&programs.items[i].findings);
    free(programs.items);
    return read;
}

/* ---- The page ---- */

static void write_legend(Text *html)
{
    static const struct {
        const char *class;
        const char *sign;
        const char *meaning;
    } entries[] = {{"right", "✓", N_("cases passed")},
                   {"wrong", "✗", N_("the rule is wrong, and so many cases fail from it")},
                   {"other", "!", N_("cases failed from a cause that is no broken rule")},
                   {"indirect", "△", N_("cases failed from another cause")},
                   {"skipped", "–", N_("all cases were skipped")}};
    text_add(html, "<ul class=\"legend\">");
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        text_format(html, "<li><b class=\"%s\">%s</b> ", entries[i].class, entries[i].sign);
        text_add_html_message(html, entries[i].meaning);
    }
    text_add(html, "</ul>\n");
}

static void write_head(Text *html)
{
    text_add_html_head(html, N_("qiref conformance report"));
    text_add(html, "<p>");
    text_add_html_message(
        html,
        N_("Each program's latest run, rule by rule. Choose a cell to see what lies behind it."));
    text_add(html, "</p>\n");
    write_legend(html);
}

bool text_add_page(Text *html, Store *store, Problem *problem)
{
    StoredRuns runs = {0};
    bool read =
        store_read_runs(store, &runs, problem) &&
        (runs.count > 0 || FAIL(problem, "the store has no run yet; 'qiref run' makes one"));
    write_head(html);
    for (const Game *const *game = games; read && *game != NULL; game++)
        read = write_game(html, store, &runs, *game, problem);
    text_add(html, "</main></body></html>\n");
    stored_runs_free(&runs);
    return read;
}
