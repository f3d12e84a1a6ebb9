/* The panel of a failure or a case: its rule, expected beside actual, and its table column. */
#include "base/words.h"
#include "cases/column.h"
#include "game/variant.h"
#include "output/picture/marks.h"
#include "output/wording.h"
#include "viewer/gallery.h"
#include "viewer/paint/board.h"
#include "viewer/paint/panels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LIST_ROW = 24,
    RULES_LISTED = 4,
    LEGEND_SCALE = 26
};

static bool has_failed(const Gallery *gallery)
{
    return !gallery->is_one_case || gallery->status == STATUS_FAILED;
}

static void put_rule_row(Pen *pen, int first, int end)
{
    const Gallery *gallery = &pen->viewer->gallery;
    const char *rule = gallery->failures.items[first].rule;
    bool is_chosen = gallery->chosen >= first && gallery->chosen < end;
    put_clickable(pen, LIST_ROW, (Action){DO_SHOW, first}, is_chosen ? CARD_LIT : PANEL);
    Text count = {0};
    if (is_chosen)
        text_format(&count, "%d / ", gallery->chosen - first + 1);
    text_format(&count, "%d", end - first);
    Spot spot = {pen->left + GAP, pen->y + LIST_ROW / 2.0};
    write_line(pen, spot, 250, *rule != '\0' ? rule : _("(no rule)"), (Font){15, INK, is_chosen});
    spot.x = pen->right - GAP - pen->frame->text_width(pen->frame->context, count.chars, 13, false);
    write_line(pen, spot, 120, count.chars, SMALL_FONT);
    text_free(&count);
    pen->y += LIST_ROW;
}

/* The chosen rule and its neighbours. */
static void put_rule_list(Pen *pen)
{
    const Gallery *gallery = &pen->viewer->gallery;
    int count = (int)gallery->failures.count;
    int rules = 0;
    int chosen = 0;
    for (int i = 0; i < count; i = group_end(gallery, i), rules++)
        chosen = i <= gallery->chosen ? rules : chosen;
    Text summary = {0};
    text_format(&summary, _("Run %lld · %.60s · rule %d of %d"), (long long)gallery->failures.run,
                gallery->failures.subject, chosen + 1, rules);
    put_text(pen, summary.chars, SMALL_FONT);
    text_free(&summary);

    int first = (int)fmax(0, fmin(chosen - 1, rules - RULES_LISTED));
    for (int i = 0, rule = 0; i < count && rule < first + RULES_LISTED; i = group_end(gallery, i)) {
        if (rule++ >= first)
            put_rule_row(pen, i, group_end(gallery, i));
    }
    pen->y += GAP;
}

/* Nothing unless both answers are positions. */
static void put_boards(Pen *pen, const Failure *failure)
{
    const Game *game = viewer_game(pen->viewer);
    Text positions[2] = {0};
    Problem problem;
    bool are_positions = game->read_position(failure->expected, &positions[0], &problem) &&
                         game->read_position(failure->actual, &positions[1], &problem);
    for (int i = 0; i < 2 && are_positions; i++) {
        Pen column = column_of(pen, i, 2);
        Picture *picture = &pen->frame->picture;
        double scale = (column.right - column.left) / game->board_view->width;
        size_t first = picture->count;
        paint_compared_board(picture, pen->viewer, positions[i].chars, positions[1 - i].chars,
                             i == 0 ? GOOD : BAD);
        picture_place(picture, first, scale, (Spot){column.left, column.y});
        pen->y += i * (scale * game->board_view->height + GAP);
    }
    text_free(&positions[0]);
    text_free(&positions[1]);
}

static void add_list_summary(Text *text, const char *moves, const char *others, const char *label)
{
    Text only = {0};
    add_words_not_in(&only, moves, others);
    text_format(text, _("%d moves"), count_words(moves));
    if (only.length > 0)
        text_format(text, "\n%s%s", label, only.chars);
    text_free(&only);
}

static void put_answers(Pen *pen, const Failure *failure)
{
    Text answers[2] = {0};
    if (lists_differ(failure)) {
        add_list_summary(&answers[0], failure->expected, failure->actual, _("missing: "));
        add_list_summary(&answers[1], failure->actual, failure->expected, _("extra: "));
    } else {
        text_add_expected(&answers[0], failure);
        text_add_actual(&answers[1], failure);
    }
    Pen left = column_of(pen, 0, 2);
    Pen right = column_of(pen, 1, 2);
    put_card(&left, _("Expected"), answers[0].chars, GOOD);
    put_card(&right, _("Actual"), text_string(&answers[1]), BAD);
    pen->y = fmax(left.y, right.y);
    put_boards(pen, failure);
    text_free(&answers[0]);
    text_free(&answers[1]);
}

/* An arrow's kind, or -1 for the mark of a deciding point. */
static void put_legend_item(Pen *pen, int arrow, const char *meaning)
{
    Picture *picture = &pen->frame->picture;
    size_t first = picture->count;
    if (arrow >= 0)
        mark_move(picture, (Arrow)arrow, (Spot[]){{-0.3, 0}, {1.2, 0}}, 2);
    else
        mark_decider(picture, (Spot){0.9, 0});
    Spot spot = {pen->left + 2, pen->y + LIST_ROW / 2.0};
    picture_place(picture, first, arrow >= 0 ? LEGEND_SCALE : 0.7 * LEGEND_SCALE, spot);
    write_line(pen, (Spot){spot.x + 48, spot.y}, pen->right - spot.x - 48, meaning, SMALL_FONT);
    pen->y += LIST_ROW;
}

static void put_legend(Pen *pen, const Failure *failure)
{
    const Viewer *viewer = pen->viewer;
    const char *move = failure->question.move;
    if (viewer->line.at != viewer->gallery.focus)
        return;
    if (lists_differ(failure)) {
        put_legend_item(pen, ARROW_MISSING, _("missing: legal, but not listed"));
        put_legend_item(pen, ARROW_ILLEGAL, _("extra: listed, but illegal"));
    } else if (move != NULL && viewer->line.count > viewer->gallery.focus) {
        put_legend_item(pen, ARROW_LEGAL, _("the move, which the rules allow"));
    } else if (move != NULL) {
        put_legend_item(pen, ARROW_ILLEGAL, _("the move, which the rules refuse"));
    }
    if (shows_deciders(viewer))
        put_legend_item(pen, -1, _("the point that decides it"));
}

static void put_column(Pen *pen, const StoredFailure *stored)
{
    if (*stored->column_causes == '\0')
        return;
    Text heading = {0};
    text_format(&heading, _("Table column %s"),
                *stored->column != '\0' ? stored->column : stored->case_id);
    put_heading(pen, heading.chars);
    text_free(&heading);
    char *rows = copy_string(stored->column_causes);
    ColumnRow row;
    for (char *rest = rows; next_column_row(&rest, &row);) {
        write_line(pen, (Spot){pen->left, pen->y + 9}, 36, row.name, SMALL_FONT);
        write_line(pen, (Spot){pen->left + 38, pen->y + 9}, 30, row.is_true ? _("yes") : _("no"),
                   (Font){13, row.is_true ? GOOD : BAD, true});
        Pen description = *pen;
        description.left += 70;
        put_text(&description, *row.description != '\0' ? row.description : " ",
                 (Font){13, INK, false});
        pen->y = description.y - 2;
    }
    free(rows);
}

static void put_question(Pen *pen, const Question *question)
{
    const Viewer *viewer = pen->viewer;
    Text text = {0};
    add_status(&text, viewer);
    if (viewer->line.at != viewer->gallery.focus)
        text_format(&text, _(" · ply %d; the question is at ply %d"), viewer->line.at,
                    viewer->gallery.focus);
    else if (question->text != NULL)
        text_format(&text, _(" · the text is %s"), question->text);
    else if (question->move != NULL)
        text_format(&text, _(" · the move is %s"), question->move);
    put_text(pen, text.chars, (Font){15, INK, true});
    text_free(&text);
}

static void put_place(Pen *pen, const StoredFailure *stored)
{
    Text text = {0};
    text_format(&text, _("Case %s"), stored->case_id);
    put_heading(pen, text.chars);
    if (*stored->about != '\0')
        put_text(pen, stored->about, (Font){13, INK, false});
    text_cut(&text, 0);
    add_variant_name(&text, &stored->failure.question.variant);
    text_format(&text, " · %s:%d", stored->file, stored->line);
    put_text(pen, text.chars, SMALL_FONT);
    text_free(&text);
}

static void put_failure(Pen *pen)
{
    static const Phrase verdicts[] = {
        [STATUS_PASSED] = {"The reference passes this case", "参考实现通过此用例"},
        [STATUS_FAILED] = {"The reference fails this case", "参考实现未通过此用例"},
        [STATUS_SKIPPED] = {"This case runs only with --deep", "此用例要加 --deep 才运行"}};
    const Gallery *gallery = &pen->viewer->gallery;
    const StoredFailure *stored = chosen_failure(gallery);
    if (gallery->is_one_case)
        put_text(pen, say(verdicts[gallery->status]), (Font){21, INK, true});
    else
        put_rule_list(pen);
    put_notice(pen);
    put_rule(pen, "", stored->rule, ACCENT);

    put_question(pen, &stored->failure.question);
    if (has_failed(gallery))
        put_answers(pen, &stored->failure);
    else
        put_card(pen, _("Expected"), stored->failure.expected, GOOD);
    put_remarks(pen);
    put_legend(pen, &stored->failure);
    put_column(pen, stored);
    put_place(pen, stored);
}

static void put_failure_controls(Pen *pen)
{
    const Gallery *gallery = &pen->viewer->gallery;
    int count = (int)gallery->failures.count;
    put_buttons(
        pen,
        (Choice[]){
            {_("‹ Rule"), .action = {DO_SKIP_RULE, -1},
             .is_disabled = group_start(gallery, gallery->chosen) == 0},
            {_("‹ Case"), .action = {DO_BROWSE, -1}, .is_disabled = gallery->chosen == 0},
            {_("Save case"), .action = {DO_ASK_EFFECT, 0}},
            {_("Case ›"), .action = {DO_BROWSE, 1}, .is_disabled = gallery->chosen + 1 == count},
            {_("Rule ›"), .action = {DO_SKIP_RULE, 1},
             .is_disabled = group_end(gallery, gallery->chosen) == count}},
        5);
    put_steps(pen);
}

const Panel failure_panel = {put_failure, put_failure_controls, 2};
