#include "output/page/page.h"

#include "game/board_view.h"
#include "output/page/markup.h"
#include "output/page/matrix.h"

#include <stdlib.h>

/* A name alone is not enough, since many programs keep the template's. */
static bool is_same_program(const StoredRun *one, const StoredRun *other)
{
    return is_same(one->subject, other->subject) && is_same(one->command, other->command) &&
           is_same(one->game, other->game) && is_same(one->variant, other->variant);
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

static double share(int part, int whole)
{
    return whole > 0 ? (double)part / whole : 0;
}

/* The worst first: by the share of the tested cases that fail, then the share that are known to,
 * and then by the share of all cases that have not passed. */
static int compare_programs(const void *one, const void *other)
{
    const ProgramRun *const programs[] = {one, other};
    double shares[2][3];
    for (int i = 0; i < 2; i++) {
        const CaseCounts *total = &programs[i]->findings.total;
        const int tested = total->passed + total->failed + total->known;
        shares[i][0] = share(total->failed, tested);
        shares[i][1] = share(total->known, tested);
        shares[i][2] =
            total->is_left_out_unknown ? 1 : 1 - share(total->passed, case_counts_sum(total));
    }
    for (size_t i = 0; i < COUNT_OF(shares[0]); i++) {
        if (shares[0][i] != shares[1][i])
            return shares[0][i] > shares[1][i] ? -1 : 1;
    }
    return programs[0]->run->id < programs[1]->run->id ? -1 : 1;
}

/* ---- A game ---- */

static void write_run_notes(Text *text, const void *about)
{
    const ProgramRun *program = about;
    const StoredRun *run = program->run;
    text_format(text, "%s%s", run->variant, *run->variant != '\0' ? " · " : "");
    if (program->findings.has_total)
        text_add_case_counts(text, &program->findings.total);
    else
        text_format(text, _("in all games together %d passed, %d failed, %d skipped"),
                    run->counts[STATUS_PASSED], run->counts[STATUS_FAILED],
                    run->counts[STATUS_SKIPPED]);
    text_format(text, " · %.16s · qiref %s", run->date, run->version);
    if (!is_same(run->mode, "normal"))
        text_format(text, " · --%s", run->mode);
    if (run->is_partial)
        text_format(text, " · %s", _("chosen cases only"));
    if (*run->better_variant != '\0')
        text_format(text, _(" · %s would fit better"), run->better_variant);
    if (*run->stopped != '\0')
        text_format(text, _(" · stopped: %s"), run->stopped);
}

static void write_runs(Text *html, const ProgramList *programs)
{
    text_add(html, "<ul class=\"runs\">");
    for (size_t i = 0; i < programs->count; i++) {
        const StoredRun *run = programs->items[i].run;
        text_format(html, "<li>#%lld <b>", (long long)run->id);
        text_add_html_element(html, "bdi", run->subject);
        text_add(html, "</b> ");
        text_add_html_element(html, "code", run->command);
        text_add(html, "<br>");
        text_add_html_bilingual(html, write_run_notes, &programs->items[i]);
    }
    text_add(html, "</ul>\n");
}

static void write_cards(Text *html, const ProgramRun *program, RuleBook book)
{
    for (size_t i = 0; i < program->findings.cause_count; i++)
        text_add_cause_card(html, program, &program->findings.causes[i]);
    for (size_t i = 0; i <= book.count; i++) {
        const Rule *rule = i < book.count ? &book.rules[i] : NULL;
        const Finding *finding = findings_find(&program->findings, rule != NULL ? rule->id : "");
        if (finding != NULL && !finding->is_blamed)
            text_add_count_card(html, program, rule, finding);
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
        qsort(programs.items, programs.count, sizeof *programs.items, compare_programs);
        text_add_matrix(html, &programs);
        write_runs(html, &programs);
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

static void write_head(Text *html)
{
    text_add_html_head(html, N_("qiref conformance report"));
    text_add(html, "<p>");
    text_add_html_message(
        html,
        N_("Each program's latest run, rule by rule. Choose a cell to see what lies behind it."));
    text_add(html, "</p>\n");
    text_add_matrix_legend(html);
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
