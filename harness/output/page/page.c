#include "output/page/page.h"

#include "base/escape.h"
#include "game/board_view.h"
#include "output/page/card.h"
#include "output/page/markup.h"
#include "output/page/style.h"

#include <stdlib.h>

typedef struct {
    Entrant *entrants;
    size_t count;
} Field;

/* Programs that give no name are told apart by their commands. */
static bool is_same_implementation(const StoredRun *one, const StoredRun *other)
{
    return is_same(one->subject, other->subject) && is_same(one->game, other->game) &&
           is_same(one->variant, other->variant) &&
           (!is_same(one->subject, NAMELESS) || is_same(one->command, other->command));
}

/* A run of a few cases, such as to try a fix, does not displace one of them all. */
static bool displaces(const StoredRun *newer, const StoredRun *older)
{
    return !newer->is_partial || older->is_partial;
}

static size_t place_in(const Field *field, const StoredRun *run)
{
    size_t place = 0;
    while (place < field->count && !is_same_implementation(field->entrants[place].run, run))
        place++;
    return place;
}

static bool read_field(Store *store, const StoredRuns *runs, const Game *game, Field *field,
                       Problem *problem)
{
    for (const StoredRun *run = runs->items; run != runs->items + runs->count; run++) {
        const size_t place = place_in(field, run);
        if (place < field->count && !displaces(run, field->entrants[place].run))
            continue;
        Entrant entrant = {.game = game, .run = run};
        const bool read = store_read_findings(store, run->id, game, &entrant.findings, problem);
        if (!read || entrant.findings.count == 0) {
            findings_free(&entrant.findings);
            if (!read)
                return false;
            continue;
        }
        if (place == field->count)
            field->entrants = make_room(field->entrants, field->count++, sizeof entrant);
        else
            findings_free(&field->entrants[place].findings);
        field->entrants[place] = entrant;
    }
    return true;
}

/* ---- The matrix ---- */

static const Finding *finding_on(const Entrant *entrant, const Rule *rule)
{
    return find_finding(&entrant->findings, rule != NULL ? rule->id : "");
}

static void add_cell(Text *html, const Entrant *entrant, const Rule *rule)
{
    const Finding *finding = finding_on(entrant, rule);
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
                  {"spoilt", "△", counts[STATUS_FAILED]},
                  {"right", "✓", counts[STATUS_PASSED]},
                  {"unasked", "–", counts[STATUS_SKIPPED]}};
    size_t state = 0;
    while (state + 1 < COUNT_OF(states) && states[state].count == 0)
        state++;
    text_format(html, "<td class=\"%s\"><a href=\"#", states[state].class);
    add_card_id(html, entrant, rule);
    text_format(html, "\">%s %d</a>", states[state].sign, states[state].count);
}

static void add_heading(Text *html, const StoredRun *run)
{
    text_add(html, "<th scope=\"col\">");
    add_element(html, "bdi", run->subject);
    add_element(html, "small", run->variant);
}

static void add_rule_row(Text *html, const Field *field, const Rule *rule)
{
    bool has_finding = false;
    for (size_t i = 0; i < field->count; i++)
        has_finding |= finding_on(&field->entrants[i], rule) != NULL;
    if (!has_finding)
        return;
    text_add(html, "<tr><th scope=\"row\">");
    add_element(html, "code", rule != NULL ? rule->id : "?");
    for (size_t i = 0; i < field->count; i++)
        add_cell(html, &field->entrants[i], rule);
    text_add(html, "<td class=\"text\">");
    if (rule != NULL)
        add_phrase(html, (Phrase){rule->english, rule->chinese});
    text_add_char(html, '\n');
}

/* The book's rules, and then NULL for the cases that cite none. */
static const Rule *rule_at(RuleBook book, size_t index)
{
    return index < book.count ? &book.rules[index] : NULL;
}

static void add_matrix(Text *html, const Field *field, RuleBook book)
{
    text_add(html, "<div class=\"scrolls\"><table class=\"matrix\"><thead><tr><th scope=\"col\">");
    add_phrase(html, (Phrase){"Rule", "规则"});
    for (size_t i = 0; i < field->count; i++)
        add_heading(html, field->entrants[i].run);
    text_add(html, "<td class=\"text\"><tbody>\n");
    for (size_t i = 0; i <= book.count; i++)
        add_rule_row(html, field, rule_at(book, i));
    text_add(html, "</table></div>\n");
}

static void add_run_notes(Text *text, const void *about)
{
    const StoredRun *run = about;
    text_format(text, "%s%s", run->variant, *run->variant != '\0' ? " · " : "");
    add_counts(text, run->counts);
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

static void add_runs(Text *html, const Field *field)
{
    text_add(html, "<ul class=\"runs\">");
    for (size_t i = 0; i < field->count; i++) {
        text_add(html, "<li><b>");
        add_element(html, "bdi", field->entrants[i].run->subject);
        text_add(html, "</b> ");
        add_in_both(html, add_run_notes, field->entrants[i].run);
    }
    text_add(html, "</ul>\n");
}

static void add_cards(Text *html, const Entrant *entrant, RuleBook book)
{
    for (size_t i = 0; i <= book.count; i++) {
        const Finding *finding = finding_on(entrant, rule_at(book, i));
        if (finding != NULL)
            (finding->blamed > 0 ? add_fault_card : add_count_card)(html, entrant, rule_at(book, i),
                                                                    finding);
    }
}

static bool add_game(Text *html, Store *store, const StoredRuns *runs, const Game *game,
                     Problem *problem)
{
    Field field = {0};
    const bool read = read_field(store, runs, game, &field, problem);
    if (read && field.count > 0) {
        text_format(html, "<h2 id=\"%s\">", game->name);
        add_message(html, game->board_view->title);
        text_add(html, "</h2>\n");
        add_runs(html, &field);
        add_matrix(html, &field, rule_book(game));
        add_board_definition(html, game);
        for (size_t i = 0; i < field.count; i++)
            add_cards(html, &field.entrants[i], rule_book(game));
    }
    for (size_t i = 0; i < field.count; i++)
        findings_free(&field.entrants[i].findings);
    free(field.entrants);
    return read;
}

/* ---- The page ---- */

static void add_legend(Text *html)
{
    static const struct {
        const char *class;
        const char *sign;
        Phrase meaning;
    } entries[] = {
        {"right", "✓", {"cases passed", "通过的用例数"}},
        {"wrong",
         "✗",
         {"the rule is wrong, and so many cases fail from it", "此规则有错，及因此失败的用例数"}},
        {"spoilt", "△", {"cases failed because of another rule", "因其他规则有错而失败的用例数"}},
        {"unasked", "–", {"all cases were skipped", "用例全部跳过"}}};
    text_add(html, "<ul class=\"legend\">");
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        text_format(html, "<li><b class=\"%s\">%s</b> ", entries[i].class, entries[i].sign);
        add_phrase(html, entries[i].meaning);
    }
    text_add(html, "</ul>\n");
}

/* The policy forbids scripts and every request, so the page cannot act on whatever a name holds. */
static void add_head(Text *html)
{
    text_format(
        html,
        "<!DOCTYPE html>\n<html lang=\"%s\"><head><meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>%s</title>\n<style>\n%s</style></head><body>\n"
        "<input type=\"radio\" name=\"language\" id=\"en\"%s><label for=\"en\">English</label>\n"
        "<input type=\"radio\" name=\"language\" id=\"zh\"%s><label for=\"zh\">中文</label>\n<main><h1>",
        language_names[language_current()], _("qiref conformance report"), page_style,
        language_current() == LANGUAGE_ENGLISH ? " checked" : "",
        language_current() == LANGUAGE_CHINESE ? " checked" : "");
    add_phrase(html, (Phrase){"qiref conformance report", "qiref 规则符合性报告"});
    text_add(html, "</h1><p>");
    add_phrase(
        html,
        (Phrase){
            "Each program's latest run, rule by rule. Choose a cell to see what lies behind it.",
            "各程序最近一次运行的结果，按规则列出。点击单元格可查看详情。"});
    text_add(html, "</p>\n");
    add_legend(html);
}

bool add_page(Text *html, Store *store, Problem *problem)
{
    StoredRuns runs = {0};
    bool read =
        store_read_runs(store, &runs, problem) &&
        (runs.count > 0 || FAIL(problem, "the store has no run yet; 'qiref run' makes one"));
    add_head(html);
    for (const Game *const *game = games; read && *game != NULL; game++)
        read = add_game(html, store, &runs, *game, problem);
    text_add(html, "</main></body></html>\n");
    stored_runs_free(&runs);
    return read;
}
