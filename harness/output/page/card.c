#include "output/page/card.h"

#include "base/escape.h"
#include "cases/column.h"
#include "output/page/markup.h"
#include "output/picture/scene.h"
#include "output/picture/svg.h"
#include "output/run_wording.h"
#include "subject/reference.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void add_card_id(Text *html, const Entrant *entrant, const Rule *rule)
{
    text_format(html, "%s-%" PRId64 "-", entrant->game->name, entrant->run->id);
    add_markup_text(html, rule != NULL ? rule->id : "none");
}

void add_counts(Text *text, const void *counts)
{
    const int *count = counts;
    text_format(text, _("%d passed, %d failed, %d skipped"), count[STATUS_PASSED],
                count[STATUS_FAILED], count[STATUS_SKIPPED]);
}

static void open_card(Text *html, const char *class, const Entrant *entrant, const Rule *rule)
{
    text_format(html, "<section class=\"card %s\" id=\"", class);
    add_card_id(html, entrant, rule);
    text_add(html, "\"><h3>");
    add_element(html, "code", rule != NULL ? rule->id : "?");
    text_add(html, " · ");
    add_element(html, "bdi", entrant->run->subject);
    text_add(html, "</h3><p>");
    add_phrase(html, rule != NULL ? (Phrase){rule->english, rule->chinese}
                                  : (Phrase){"Cases that cite no rule.", "未注明规则的用例。"});
    text_add(html, "</p>");
}

static void add_command(Text *html, const char *command)
{
    add_term(html, (Phrase){"Run again", "重跑"});
    add_element(html, "pre", command);
}

/* ---- The board ---- */

void add_board_definition(Text *html, const Game *game)
{
    Picture picture = {.has_chinese = true};
    game->board_view->paint_board(&picture, false);
    text_format(html, "<svg class=\"shared\" aria-hidden=\"true\"><defs><g id=\"board-%s\">",
                game->name);
    add_svg_shapes(html, &picture);
    text_add(html, "</g></defs></svg>\n");
    picture_free(&picture);
}

static void add_to_move(Text *text, const void *about)
{
    const Scene *scene = about;
    Text position = {0};
    scene->game->add_position(scene->match, &position);
    text_format(text, _("%s to move"),
                scene->game->side_name(scene->game->side_to_move(position.chars)));
    text_free(&position);
}

static void add_remarks(Text *text, const void *about)
{
    const Scene *scene = about;
    scene->game->add_remarks(scene->match, text);
}

static void add_figure(Text *html, const Scene *scene)
{
    const BoardView *board_view = scene->game->board_view;
    Picture picture = {.has_chinese = true};
    Text position = {0};
    scene->game->add_position(scene->match, &position);
    scene_paint_pieces(&picture, scene, position.chars, -1);
    scene_paint_question(&picture, scene);
    text_format(
        html,
        "<figure><svg role=\"img\" viewBox=\"0 0 %.0f %.0f\" aria-label=\"%s\"><use href=\"#board-%s\"/>",
        board_view->width * SVG_SCALE, board_view->height * SVG_SCALE, position.chars,
        scene->game->name);
    add_svg_shapes(html, &picture);
    text_add(html, "</svg><figcaption>");
    add_in_both(html, add_to_move, scene);
    text_add(html, "</figcaption></figure>");
    text_free(&position);
    picture_free(&picture);
}

/* ---- The words ---- */

typedef struct {
    const Entrant *entrant;
    const Finding *finding;
} Fault;

static void add_summary(Text *text, const void *about)
{
    const Fault *fault = about;
    const char *command = fault->entrant->run->command;
    add_deed(text, &(Subject){.command = *command != '\0' ? command : NULL},
             &fault->finding->example.failure);
    add_extent(text, (size_t)fault->finding->blamed, fault->finding->shared[language_current()],
               " ");
}

typedef struct {
    void (*add)(Text *text, const Failure *failure);
    const Failure *failure;
} Aspect;

static void add_aspect(Text *text, const void *about)
{
    const Aspect *aspect = about;
    aspect->add(text, aspect->failure);
}

static void add_row(Text *html, Phrase term, void (*add)(Text *, const Failure *),
                    const Failure *failure)
{
    Text value = {0};
    add(&value, failure);
    if (value.length > 0) {
        add_term(html, term);
        text_add(html, "<code>");
        add_in_both(html, add_aspect, &(Aspect){add, failure});
        text_add(html, "</code>");
    }
    text_free(&value);
}

static void add_code_row(Text *html, Phrase term, const char *code)
{
    if (*code != '\0') {
        add_term(html, term);
        add_element(html, "code", code);
    }
}

static void add_column(Text *html, const StoredFailure *example)
{
    if (*example->column_causes == '\0')
        return;
    add_code_row(html, (Phrase){"Table column", "判定表的列"}, example->column);
    text_add(html, "<table class=\"column\">");
    char *rows = copy_string(example->column_causes);
    ColumnRow row;
    for (char *rest = rows; next_column_row(&rest, &row);) {
        text_add(html, "<tr>");
        add_element(html, "th", row.name);
        text_format(html, "<td class=\"%s\">", row.is_true ? "yes" : "no");
        add_phrase(html, row.is_true ? (Phrase){"yes", "是"} : (Phrase){"no", "否"});
        add_element(html, "td", row.description);
    }
    text_add(html, "</table>");
    free(rows);
}

static void add_details(Text *html, const Finding *finding)
{
    const StoredFailure *example = &finding->example;
    const Failure *failure = &example->failure;
    text_add(html, "<dl>");
    add_row(html, (Phrase){"Expected", "应为"}, add_expected, failure);
    add_row(html, (Phrase){"Actual", "实为"}, add_actual, failure);
    if (lists_differ(failure)) {
        add_row(html, (Phrase){"Missing", "缺少"}, add_missing, failure);
        add_row(html, (Phrase){"Extra", "多出"}, add_extra, failure);
    }
    add_code_row(html, (Phrase){"Position", "局面"}, failure->question.position);
    add_code_row(html, (Phrase){"History", "已走"}, failure->question.history);
    add_code_row(html, (Phrase){"Case", "用例"}, example->case_id);
    if (*example->about != '\0')
        add_element(html, "p", example->about);
    add_column(html, example);
    add_command(html, finding->again);
    text_add(html, "</dl>");
}

void add_fault_card(Text *html, const Entrant *entrant, const Rule *rule, const Finding *finding)
{
    const Failure *failure = &finding->example.failure;
    const Game *game = failure->question.variant.game;
    Match *match = match_reached(&failure->question);
    const Scene scene = {game, match, failure->question.move, failure, false};
    open_card(html, "fault", entrant, rule);
    text_add(html, "<div class=\"sides\">");
    add_figure(html, &scene);
    text_add(html, "<div><p class=\"deed\">");
    add_in_both(html, add_summary, &(Fault){entrant, finding});
    text_add(html, "</p><p class=\"remarks\">");
    add_in_both(html, add_remarks, &scene);
    text_add(html, "</p>");
    add_details(html, finding);
    text_format(html, "</div></div><a href=\"#%s\">", game->name);
    add_phrase(html, (Phrase){"↑ Back to the table", "↑ 回到表格"});
    text_add(html, "</a></section>\n");
    game->match_free(match);
}

static void add_likely_causes(Text *html, const Entrant *entrant)
{
    add_term(html, (Phrase){"Laid to", "归因于"});
    for (size_t i = 0; i < entrant->findings.count; i++) {
        const Finding *cause = &entrant->findings.items[i];
        const Rule *rule = find_rule(entrant->game, cause->rule);
        if (cause->blamed == 0 || rule == NULL)
            continue;
        text_add(html, "<a href=\"#");
        add_card_id(html, entrant, rule);
        text_add(html, "\">");
        add_element(html, "code", rule->id);
        text_add(html, "</a> ");
    }
}

void add_count_card(Text *html, const Entrant *entrant, const Rule *rule, const Finding *finding)
{
    open_card(html, "counts", entrant, rule);
    text_add(html, "<dl>");
    add_term(html, (Phrase){"Cases", "用例"});
    add_in_both(html, add_counts, finding->counts);
    if (finding->counts[STATUS_FAILED] > 0)
        add_likely_causes(html, entrant);
    Text again = {0};
    text_format(&again, "%s --only", entrant->run->again);
    add_shell_word(&again, finding->rule);
    add_command(html, again.chars);
    text_free(&again);
    text_add(html, "</dl><a class=\"close\" href=\"#-\">");
    add_phrase(html, (Phrase){"Close", "关闭"});
    text_add(html, "</a></section>\n");
}
