#include "output/page/card.h"

#include "base/escape.h"
#include "cases/column.h"
#include "output/page/markup.h"
#include "output/picture/scene.h"
#include "output/picture/svg.h"
#include "output/run_wording.h"
#include "subject/reference.h"

#include <stdlib.h>

void text_add_card_id(Text *html, const ProgramRun *program, const Rule *rule)
{
    text_format(html, "%s-%lld-", program->game->name, (long long)program->run->id);
    text_add_markup(html, rule != NULL ? rule->id : "none");
}

void text_add_status_counts(Text *text, const void *counts)
{
    const int *count = counts;
    text_format(text, _("%d passed, %d failed, %d skipped"), count[STATUS_PASSED],
                count[STATUS_FAILED], count[STATUS_SKIPPED]);
}

static void open_card(Text *html, const char *class, const ProgramRun *program, const Rule *rule)
{
    text_format(html, "<section class=\"card %s\" id=\"", class);
    text_add_card_id(html, program, rule);
    text_add(html, "\"><h3>");
    text_add_html_element(html, "code", rule != NULL ? rule->id : "?");
    text_add(html, " · ");
    text_add_html_element(html, "bdi", program->run->subject);
    text_add(html, "</h3><p>");
    if (rule != NULL)
        text_add_html_rule(html, rule);
    else
        text_add_html_message(html, N_("Cases that cite no rule."));
    text_add(html, "</p>");
}

static void write_command(Text *html, const char *command)
{
    text_add_html_term(html, N_("Run again"));
    text_add_html_element(html, "pre", command);
}

/* ---- The board ---- */

void text_add_board_definition(Text *html, const Game *game)
{
    Picture picture = {.has_chinese = true};
    game->board_view->paint_board(&picture, false);
    text_format(html, "<svg class=\"shared\" aria-hidden=\"true\"><defs><g id=\"board-%s\">",
                game->name);
    text_add_svg_shapes(html, &picture);
    text_add(html, "</g></defs></svg>\n");
    picture_free(&picture);
}

static void write_to_move(Text *text, const void *about)
{
    const Scene *scene = about;
    Text position = {0};
    scene->game->write_current_position(scene->match, &position);
    text_format(text, _("%s to move"),
                scene->game->side_name(scene->game->side_to_move(position.chars)));
    text_free(&position);
}

static void write_remarks(Text *text, const void *about)
{
    const Scene *scene = about;
    scene->game->write_outcome_remarks(scene->match, text);
}

static void write_figure(Text *html, const Scene *scene)
{
    const BoardView *board_view = scene->game->board_view;
    Picture picture = {.has_chinese = true};
    Text position = {0};
    scene->game->write_current_position(scene->match, &position);
    scene_paint_pieces(&picture, scene, position.chars, -1);
    scene_paint_question(&picture, scene);
    text_format(
        html,
        "<figure><svg role=\"img\" viewBox=\"0 0 %.0f %.0f\" aria-label=\"%s\"><use href=\"#board-%s\"/>",
        board_view->width * SVG_SCALE, board_view->height * SVG_SCALE, position.chars,
        scene->game->name);
    text_add_svg_shapes(html, &picture);
    text_add(html, "</svg><figcaption>");
    text_add_html_bilingual(html, write_to_move, scene);
    text_add(html, "</figcaption></figure>");
    text_free(&position);
    picture_free(&picture);
}

/* ---- The words ---- */

typedef struct {
    const ProgramRun *program;
    const Finding *finding;
} FaultSummary;

static void write_summary(Text *text, const void *about)
{
    const FaultSummary *fault = about;
    const char *command = fault->program->run->command;
    text_add_failure_summary(text, &(Subject){.command = *command != '\0' ? command : NULL},
                             &fault->finding->example.failure);
    text_add_cause_extent(text, (size_t)fault->finding->blamed,
                          fault->finding->shared[language_current()], " ");
}

typedef struct {
    void (*writer)(Text *text, const Failure *failure);
    const Failure *failure;
} FailureWording;

static void write_failure_wording(Text *text, const void *about)
{
    const FailureWording *wording = about;
    wording->writer(text, wording->failure);
}

static void write_row(Text *html, const char *term, void (*writer)(Text *, const Failure *),
                      const Failure *failure)
{
    Text value = {0};
    writer(&value, failure);
    if (value.length > 0) {
        text_add_html_term(html, term);
        text_add(html, "<code>");
        text_add_html_bilingual(html, write_failure_wording, &(FailureWording){writer, failure});
        text_add(html, "</code>");
    }
    text_free(&value);
}

static void write_code_row(Text *html, const char *term, const char *code)
{
    if (*code != '\0') {
        text_add_html_term(html, term);
        text_add_html_element(html, "code", code);
    }
}

static void write_column(Text *html, const StoredFailure *example)
{
    if (*example->column_causes == '\0')
        return;
    write_code_row(html, N_("Table column"), example->column);
    text_add(html, "<table class=\"column\">");
    char *rows = copy_string(example->column_causes);
    ColumnRow row;
    for (char *rest = rows; column_next_row(&rest, &row);) {
        text_add(html, "<tr>");
        text_add_html_element(html, "th", row.name);
        text_format(html, "<td class=\"%s\">", row.is_true ? "yes" : "no");
        text_add_html_message(html, row.is_true ? N_("yes") : N_("no"));
        text_add_html_element(html, "td", row.description);
    }
    text_add(html, "</table>");
    free(rows);
}

static void write_details(Text *html, const Finding *finding)
{
    const StoredFailure *example = &finding->example;
    const Failure *failure = &example->failure;
    text_add(html, "<dl>");
    write_row(html, N_("Expected"), text_add_expected, failure);
    write_row(html, N_("Actual"), text_add_actual, failure);
    if (lists_differ(failure)) {
        write_row(html, N_("Missing"), text_add_missing_moves, failure);
        write_row(html, N_("Extra"), text_add_extra_moves, failure);
    }
    write_code_row(html, N_("Position"), failure->question.position);
    write_code_row(html, N_("History"), failure->question.history);
    write_code_row(html, N_("Case"), example->case_id);
    if (*example->about != '\0')
        text_add_html_element(html, "p", example->about);
    write_column(html, example);
    write_command(html, finding->again);
    text_add(html, "</dl>");
}

void text_add_fault_card(Text *html, const ProgramRun *program, const Rule *rule,
                         const Finding *finding)
{
    const Failure *failure = &finding->example.failure;
    const Game *game = failure->question.variant.game;
    Match *match = match_reached(&failure->question);
    const Scene scene = {game, match, failure->question.move, failure, false};
    open_card(html, "fault", program, rule);
    text_add(html, "<div class=\"sides\">");
    write_figure(html, &scene);
    text_add(html, "<div><p class=\"summary\">");
    text_add_html_bilingual(html, write_summary, &(FaultSummary){program, finding});
    text_add(html, "</p><p class=\"remarks\">");
    text_add_html_bilingual(html, write_remarks, &scene);
    text_add(html, "</p>");
    write_details(html, finding);
    text_format(html, "</div></div><a href=\"#%s\">", game->name);
    text_add_html_message(html, N_("↑ Back to the table"));
    text_add(html, "</a></section>\n");
    game->match_free(match);
}

static void write_likely_causes(Text *html, const ProgramRun *program)
{
    text_add_html_term(html, N_("Caused by"));
    for (size_t i = 0; i < program->findings.count; i++) {
        const Finding *cause = &program->findings.items[i];
        const Rule *rule = rule_find(program->game, cause->rule);
        if (cause->blamed == 0 || rule == NULL)
            continue;
        text_add(html, "<a href=\"#");
        text_add_card_id(html, program, rule);
        text_add(html, "\">");
        text_add_html_element(html, "code", rule->id);
        text_add(html, "</a> ");
    }
}

void text_add_count_card(Text *html, const ProgramRun *program, const Rule *rule,
                         const Finding *finding)
{
    open_card(html, "counts", program, rule);
    text_add(html, "<dl>");
    text_add_html_term(html, N_("Cases"));
    text_add_html_bilingual(html, text_add_status_counts, finding->counts);
    if (finding->counts[STATUS_FAILED] > 0)
        write_likely_causes(html, program);
    Text again = {0};
    text_format(&again, "%s --only", program->run->again);
    text_add_shell_word(&again, finding->rule);
    write_command(html, again.chars);
    text_free(&again);
    text_add(html, "</dl><a class=\"close\" href=\"#-\">");
    text_add_html_message(html, N_("Close"));
    text_add(html, "</a></section>\n");
}
