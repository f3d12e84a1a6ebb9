#include "output/page/card.h"

#include "base/escape.h"
#include "cases/column.h"
#include "output/answer_wording.h"
#include "output/cause_wording.h"
#include "output/page/markup.h"
#include "output/picture/palette.h"
#include "output/picture/scene.h"
#include "output/picture/svg.h"
#include "subject/reference.h"

#include <stdlib.h>
#include <string.h>

void text_add_card_id(Text *html, const ProgramRun *program, const Rule *rule)
{
    text_format(html, "%s-%lld-", program->game->name, (long long)program->run->id);
    text_add_markup(html, rule != NULL ? rule->id : "none");
}

void text_add_cause_card_id(Text *html, const ProgramRun *program, const StoredCause *cause)
{
    const StoredFailure *example = &cause->example;
    bool has_rule_id = example->kind == CAUSE_RULE;
    for (const StoredCause *other = program->findings.causes; other != cause; other++)
        has_rule_id &=
            other->example.kind != CAUSE_RULE || !is_same(other->example.rule, example->rule);
    if (has_rule_id)
        text_add_card_id(html, program, rule_find(program->game, example->rule));
    else
        text_format(html, "%s-cause-%d", program->game->name, example->cause);
}

static void write_cause_title(Text *text, const void *about)
{
    const CauseFacts *facts = about;
    text_add(text, cause_title(facts->kind, facts->rule));
}

static void write_cause_meaning(Text *text, const void *about)
{
    const CauseFacts *facts = about;
    text_add(text, cause_meaning(facts->kind, facts->rule));
}

void text_add_html_cause_title(Text *html, CauseKind kind, const Rule *rule)
{
    if (kind == CAUSE_RULE)
        text_add_html_element(html, "code", rule != NULL ? rule->id : "?");
    else
        text_add_html_bilingual(html, write_cause_title, &(CauseFacts){.kind = kind, .rule = rule});
}

void text_add_html_cause_meaning(Text *html, CauseKind kind, const Rule *rule)
{
    text_add_html_bilingual(html, write_cause_meaning, &(CauseFacts){.kind = kind, .rule = rule});
}

void text_add_case_counts(Text *text, const void *counts)
{
    const CaseCounts *count = counts;
    text_format(text, _("%d passed, %d failed, %d skipped"), count->passed, count->failed,
                count->skipped);
    if (count->known > 0)
        text_format(text, _(", %d known to fail"), count->known);
    if (count->left_out > 0)
        text_format(text, _(", %d left out"), count->left_out);
}

/* Follows the card's id. */
static void write_card_heading(Text *html, const ProgramRun *program, CauseKind kind,
                               const Rule *rule)
{
    text_add(html, "\" tabindex=\"-1\"><h3>");
    text_add_html_cause_title(html, kind, rule);
    text_add(html, " · ");
    text_add_html_element(html, "bdi", program->run->subject);
    text_format(html, " <small>#%lld</small></h3><p>", (long long)program->run->id);
    text_add_html_cause_meaning(html, kind, rule);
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
    Picture picture = {.has_chinese = true, .has_large_coordinates = true};
    game->board_view->paint_board(&picture, false);
    text_format(html, "<svg class=\"shared\" aria-hidden=\"true\"><defs><g id=\"board-%s\">",
                game->name);
    text_add_svg_shapes(html, &picture);
    text_add(html, "</g></defs></svg>\n");
    picture_free(&picture);
}

typedef struct {
    const Game *game;
    const char *title; /* a message, or NULL */
    const char *position;
} Caption;

static void write_caption(Text *text, const void *about)
{
    const Caption *caption = about;
    if (caption->title != NULL)
        text_format(text, "%s · ", _(caption->title));
    text_format(text, _("%s to move"),
                caption->game->side_name(caption->game->side_to_move(caption->position)));
}

static void write_remarks(Text *text, const void *about)
{
    const Scene *scene = about;
    if (!failure_disputes_reference(scene->failure))
        scene->game->write_outcome_remarks(scene->match, text);
}

/* Frees the picture. */
static void write_figure(Text *html, Picture *picture, const Caption *caption)
{
    const BoardView *board_view = caption->game->board_view;
    text_format(
        html,
        "<figure><svg role=\"img\" viewBox=\"0 0 %.0f %.0f\" aria-label=\"%s\"><use href=\"#board-%s\"/>",
        board_view->width * SVG_SCALE, board_view->height * SVG_SCALE, caption->position,
        caption->game->name);
    text_add_svg_shapes(html, picture);
    text_add(html, "</svg><figcaption>");
    text_add_html_bilingual(html, write_caption, caption);
    text_add(html, "</figcaption></figure>");
    picture_free(picture);
}

static void write_legend(Text *html, const Scene *scene)
{
    LegendItem items[MAX_LEGEND_ITEMS];
    const int count = scene_list_legend(scene, items);
    for (int i = 0; i < count; i++) {
        Picture picture = {0};
        legend_item_paint(&picture, &items[i]);
        text_add(html, "<div class=\"mark\"><svg aria-hidden=\"true\" viewBox=\"-10 -45 170 90\">");
        text_add_svg_shapes(html, &picture);
        text_add(html, "</svg>");
        text_add_html_message(html, items[i].meaning);
        text_add(html, "</div>");
        picture_free(&picture);
    }
}

/* A failure about a position has the actual board under the expected one. */
static void write_boards(Text *html, const Scene *scene)
{
    Text shown = {0};
    Text expected = {0};
    Text actual = {0};
    const bool are_two = failure_write_positions(scene->failure, &expected, &actual);
    Picture picture = {.has_chinese = true};
    scene_write_position(scene, &shown);
    scene_paint_pieces(&picture, scene, shown.chars, -1);
    scene_paint_question(&picture, scene);
    text_add(html, "<div>");
    write_figure(html, &picture,
                 &(Caption){scene->game, are_two ? N_("Expected") : NULL, shown.chars});
    if (are_two) {
        picture = (Picture){.has_chinese = true};
        scene_paint_compared(&picture, scene, actual.chars, expected.chars, BAD);
        write_figure(html, &picture, &(Caption){scene->game, N_("Actual"), actual.chars});
    }
    write_legend(html, scene);
    text_add(html, "</div>");
    text_free(&shown);
    text_free(&expected);
    text_free(&actual);
}

/* ---- The words ---- */

typedef struct {
    const ProgramRun *program;
    const StoredCause *cause;
} CauseCard;

static void write_summary(Text *text, const void *about)
{
    const CauseCard *card = about;
    const char *command = card->program->run->command;
    const StoredFailure *example = &card->cause->example;
    const CauseFacts facts = {example->kind,
                              rule_find(card->program->game, example->rule),
                              &example->failure,
                              example->finding[language_current()],
                              (size_t)card->cause->count,
                              card->cause->shared[language_current()]};
    text_add_cause_summary(text, &(Subject){.command = *command != '\0' ? command : NULL}, &facts);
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

static void write_description(Text *text, const void *row)
{
    text_add(text, column_row_description(row));
}

static void write_column(Text *html, const StoredFailure *example)
{
    if (*example->column_causes == '\0')
        return;
    write_code_row(html, N_("Table column"), example->column);
    text_add(html, "<table class=\"column\">");
    char *rows = copy_string(example->column_causes);
    ColumnRow row;
    for (char *rest = rows; column_next_shown_row(&rest, &row);) {
        text_add(html, "<tr>");
        text_add_html_element(html, "th", row.name);
        text_format(html, "<td class=\"%s\">", row.is_true ? "yes" : "no");
        text_add_html_message(html, row.is_true ? N_("yes") : N_("no"));
        text_add(html, "<td>");
        text_add_html_bilingual(html, write_description, &row);
    }
    text_add(html, "</table>");
    free(rows);
}

static void write_details(Text *html, const StoredCause *cause)
{
    const StoredFailure *example = &cause->example;
    const Failure *failure = &example->failure;
    text_add(html, "<dl>");
    write_row(html, N_("Expected"), text_add_expected, failure);
    write_row(html, N_("Actual"), text_add_actual, failure);
    write_code_row(html, N_("Position"), failure->question.position);
    write_code_row(html, N_("History"), failure->question.history);
    if (strchr(failure->question.history, ATTEMPT_MARK) != NULL) {
        text_add(html, "<p>");
        text_add_html_message(
            html, N_("A move marked ? is illegal. It is tried, and must change nothing."));
        text_add(html, "</p>");
    }
    write_code_row(html, N_("Case"), example->case_id);
    if (*example->about != '\0')
        text_add_html_element(html, "p", example->about);
    write_column(html, example);
    write_command(html, cause->again);
    text_add(html, "</dl>");
}

void text_add_cause_card(Text *html, const ProgramRun *program, const StoredCause *cause)
{
    const Failure *failure = &cause->example.failure;
    const Game *game = failure->question.variant.game;
    Match *match = match_reached(&failure->question);
    const Scene scene = {game, match, failure->question.move, failure,
                         .history = failure->question.history};
    text_add(html, "<section class=\"card fault\" id=\"");
    text_add_cause_card_id(html, program, cause);
    write_card_heading(html, program, cause->example.kind, rule_find(game, cause->example.rule));
    text_add(html, "<div class=\"sides\">");
    write_boards(html, &scene);
    text_add(html, "<div><p class=\"summary\">");
    text_add_html_bilingual(html, write_summary, &(CauseCard){program, cause});
    text_add(html, "</p><p class=\"remarks\">");
    text_add_html_bilingual(html, write_remarks, &scene);
    text_add(html, "</p>");
    write_details(html, cause);
    text_add(html, "</div></div><a class=\"back\" href=\"#" CELL_ID_PREFIX);
    if (cause->example.kind == CAUSE_RULE)
        text_add_card_id(html, program, rule_find(game, cause->example.rule));
    else
        text_add_cause_card_id(html, program, cause);
    text_add(html, "\">");
    text_add_html_message(html, N_("↑ Back to the table"));
    text_add(html, "</a></section>\n");
    game->match_free(match);
}

/* A run from schema 1 does not say which causes are whose, so all are given, as the run's. */
static void write_causes(Text *html, const ProgramRun *program, const Finding *finding)
{
    const Findings *findings = &program->findings;
    const bool is_told = findings->cause_rule_count > 0;
    text_add_html_term(html, is_told ? N_("Caused by") : N_("The run's causes"));
    for (size_t i = 0; i < findings->cause_count; i++) {
        const StoredCause *cause = &findings->causes[i];
        const int failed = findings_count_failures(findings, cause, finding->rule);
        if (is_told && failed == 0)
            continue;
        text_add(html, "<a class=\"cause\" href=\"#");
        text_add_cause_card_id(html, program, cause);
        text_add(html, "\">");
        text_add_html_cause_title(html, cause->example.kind,
                                  rule_find(program->game, cause->example.rule));
        if (is_told)
            text_format(html, " (%d)", failed);
        text_add(html, "</a> ");
    }
}

void text_add_count_card(Text *html, const ProgramRun *program, const Rule *rule,
                         const Finding *finding)
{
    text_add(html, "<section class=\"card counts\" id=\"");
    text_add_card_id(html, program, rule);
    write_card_heading(html, program, CAUSE_RULE, rule);
    text_add(html, "<dl>");
    text_add_html_term(html, N_("Cases"));
    text_add_html_bilingual(html, text_add_case_counts, &finding->counts);
    if (finding->counts.failed > 0 && program->findings.cause_count > 0)
        write_causes(html, program, finding);
    Text again = {0};
    text_add(&again, program->run->again);
    if (rule != NULL) {
        text_add_shell_word(&again, "--only");
        text_add_shell_word(&again, rule->id);
    }
    write_command(html, text_string(&again));
    text_free(&again);
    text_add(html, "</dl><a class=\"back\" href=\"#" CELL_ID_PREFIX);
    text_add_card_id(html, program, rule);
    text_add(html, "\">");
    text_add_html_message(html, N_("Close"));
    text_add(html, "</a></section>\n");
}
