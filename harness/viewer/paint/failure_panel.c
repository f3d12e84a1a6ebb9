/* The panel of a failure or a case: its rule, expected beside actual, and its table column. */
#include "cases/column.h"
#include "game/variant.h"
#include "output/answer_wording.h"
#include "output/cause_wording.h"
#include "output/picture/scene.h"
#include "viewer/failure_list.h"
#include "viewer/paint/board.h"
#include "viewer/paint/panels.h"

#include <math.h>

enum {
    LIST_ROW = 24,
    CAUSES_LISTED = 4,
    LEGEND_SCALE = 26
};

static bool has_failed(const FailureList *list)
{
    return !list->is_one_case || list->status == STATUS_FAILED;
}

static void put_cause_row(Cursor *cursor, int first, int end)
{
    const FailureList *list = &cursor->viewer->failure_list;
    const StoredFailure *stored = &list->failures.items[first];
    const Rule *rule = rule_find(stored->failure.question.variant.game, stored->rule);
    bool is_chosen = list->chosen >= first && list->chosen < end;
    widget_clickable(cursor, LIST_ROW, (Action){DO_SHOW, first}, is_chosen ? CARD_LIT : PANEL);
    const char *count = FORMATTED(cursor, "%d", end - first);
    if (is_chosen)
        count = FORMATTED(cursor, "%d / %s", list->chosen - first + 1, count);
    Spot spot = {cursor->left + GAP, cursor->y + LIST_ROW / 2.0};
    widget_line(cursor, spot, 250, cause_title(stored->kind, rule), (Font){15, INK, is_chosen});
    spot.x =
        cursor->right - GAP - cursor->frame->text_width(cursor->frame->context, count, 13, false);
    widget_line(cursor, spot, 120, count, SMALL_FONT);
    cursor->y += LIST_ROW;
}

/* The chosen cause and its neighbours. */
static void put_cause_list(Cursor *cursor)
{
    const FailureList *list = &cursor->viewer->failure_list;
    int count = (int)list->failures.count;
    int causes = 0;
    int chosen = 0;
    for (int i = 0; i < count; i = failure_list_group_end(list, i), causes++)
        chosen = i <= list->chosen ? causes : chosen;
    const char *summary =
        FORMATTED(cursor, _("Run %lld · %.60s · cause %d of %d"), (long long)list->failures.run,
                  list->failures.subject, chosen + 1, causes);
    widget_text(cursor, summary, SMALL_FONT);

    int first = (int)fmax(0, fmin(chosen - 1, causes - CAUSES_LISTED));
    for (int i = 0, cause = 0; i < count && cause < first + CAUSES_LISTED;
         i = failure_list_group_end(list, i)) {
        if (cause++ >= first)
            put_cause_row(cursor, i, failure_list_group_end(list, i));
    }
    cursor->y += GAP;
}

/* Nothing unless the failure is about a position. */
static void put_boards(Cursor *cursor, const Failure *failure)
{
    const Scene scene = {viewer_game(cursor->viewer), .is_flipped = cursor->viewer->is_flipped};
    const BoardView *board_view = scene.game->board_view;
    Text positions[2] = {0};
    const bool are_positions = failure_write_positions(failure, &positions[0], &positions[1]);
    for (int i = 0; i < 2 && are_positions; i++) {
        Cursor column = cursor_column(cursor, i, 2);
        Picture *picture = &cursor->frame->picture;
        double scale = (column.right - column.left) / board_view->width;
        size_t first = picture->count;
        board_view->paint_board(picture, scene.is_flipped);
        scene_paint_compared(picture, &scene, positions[i].chars, positions[1 - i].chars,
                             i == 0 ? GOOD : BAD);
        picture_place(picture, first, scale, (Spot){column.left, column.y});
        column.y += scale * board_view->height + 2;
        const char *side = scene.game->side_name(scene.game->side_to_move(positions[i].chars));
        widget_text(&column, FORMATTED(cursor, _("%s to move"), side), SMALL_FONT);
        if (i == 1)
            cursor->y = column.y;
    }
    text_free(&positions[0]);
    text_free(&positions[1]);
}

static void put_answers(Cursor *cursor, const Failure *failure)
{
    Text answers[2] = {0};
    text_add_expected(&answers[0], failure);
    text_add_actual(&answers[1], failure);
    Cursor left = cursor_column(cursor, 0, 2);
    Cursor right = cursor_column(cursor, 1, 2);
    widget_card(&left, _("Expected"), answers[0].chars, GOOD);
    widget_card(&right, _("Actual"), text_string(&answers[1]), BAD);
    cursor->y = fmax(left.y, right.y);
    put_boards(cursor, failure);
    text_free(&answers[0]);
    text_free(&answers[1]);
}

static void put_legend(Cursor *cursor)
{
    const Scene scene = board_scene(cursor->viewer);
    Picture *picture = &cursor->frame->picture;
    LegendItem items[MAX_LEGEND_ITEMS];
    const int count = scene_list_legend(&scene, items);
    for (int i = 0; i < count; i++) {
        const size_t first = picture->count;
        const Spot spot = {cursor->left + 2, cursor->y + LIST_ROW / 2.0};
        legend_item_paint(picture, &items[i]);
        picture_place(picture, first, LEGEND_SCALE, spot);
        widget_line(cursor, (Spot){spot.x + 48, spot.y}, cursor->right - spot.x - 48,
                    _(items[i].meaning), SMALL_FONT);
        cursor->y += LIST_ROW;
    }
}

static void put_column(Cursor *cursor, const StoredFailure *stored)
{
    if (*stored->column_causes == '\0')
        return;
    const char *column = *stored->column != '\0' ? stored->column : stored->case_id;
    widget_heading(cursor, FORMATTED(cursor, _("Table column %s"), column));
    char *rest = arena_copy(&cursor->frame->picture.arena, stored->column_causes);
    for (ColumnRow row; column_next_shown_row(&rest, &row);) {
        const char *words = column_row_description(&row);
        widget_line(cursor, (Spot){cursor->left, cursor->y + 9}, 36, row.name, SMALL_FONT);
        widget_line(cursor, (Spot){cursor->left + 38, cursor->y + 9}, 30,
                    row.is_true ? _("yes") : _("no"), (Font){13, row.is_true ? GOOD : BAD, true});
        Cursor description = *cursor;
        description.left += 70;
        widget_text(&description, *words != '\0' ? words : " ", (Font){13, INK, false});
        cursor->y = description.y - 2;
    }
}

/* A reference that disputes the case is not asked about check or the result. */
static void write_standing(Text *text, const Viewer *viewer, const Failure *failure)
{
    if (!has_failed(&viewer->failure_list) || !failure_disputes_reference(failure)) {
        text_add_viewer_status(text, viewer);
        return;
    }
    const Scene scene = board_scene(viewer);
    Text position = {0};
    scene_write_position(&scene, &position);
    text_format(text, _("%s to move"),
                scene.game->side_name(scene.game->side_to_move(position.chars)));
    text_free(&position);
}

static void put_question(Cursor *cursor, const Failure *failure)
{
    const Viewer *viewer = cursor->viewer;
    const Question *question = &failure->question;
    Text text = {0};
    write_standing(&text, viewer, failure);
    if (viewer->line.at != viewer->failure_list.question_ply)
        text_format(&text, _(" · ply %d; the question is at ply %d"), viewer->line.at,
                    viewer->failure_list.question_ply);
    else if (question->query == QUERY_UNDO)
        text_format(&text, _(" · with %d taken back"), question->number);
    else if (question->text != NULL)
        text_format(&text, _(" · the text is %s"), question->text);
    else if (question->move != NULL)
        text_format(&text, _(" · the move is %s"), question->move);
    widget_text(cursor, text.chars, (Font){15, INK, true});
    text_free(&text);
}

static void put_place(Cursor *cursor, const StoredFailure *stored)
{
    widget_heading(cursor, FORMATTED(cursor, _("Case %s"), stored->case_id));
    if (*stored->about != '\0')
        widget_text(cursor, stored->about, (Font){13, INK, false});
    Text text = {0};
    text_add_variant_name(&text, &stored->failure.question.variant);
    text_format(&text, " · %s:%d", stored->file, stored->line);
    widget_text(cursor, text.chars, SMALL_FONT);
    text_free(&text);
}

/* Only a broken rule is shown as one. Any other cause says what its rule has to do with it. */
static void put_cause(Cursor *cursor, const StoredFailure *stored)
{
    const Rule *rule = rule_find(viewer_game(cursor->viewer), stored->rule);
    Text text = {0};
    if (stored->kind != CAUSE_RULE) {
        text_add(&text, cause_meaning(stored->kind, rule));
        text_add_cause_caveat(&text, stored->kind, rule);
        widget_card(cursor, cause_title(stored->kind, rule), text.chars, ACCENT);
    } else {
        panel_put_rule(cursor, "", stored->rule, ACCENT);
    }
    if (*stored->finding[language_current()] != '\0')
        widget_text(cursor, stored->finding[language_current()], BODY_FONT);
    text_free(&text);
}

static void put_failure(Cursor *cursor)
{
    static const char *const verdicts[] = {[STATUS_PASSED] = N_("The reference passes this case"),
                                           [STATUS_FAILED] = N_("The reference fails this case"),
                                           [STATUS_SKIPPED] =
                                               N_("This case runs only with --deep")};
    const FailureList *list = &cursor->viewer->failure_list;
    const StoredFailure *stored = failure_list_chosen(list);
    if (list->is_one_case)
        widget_text(cursor, _(verdicts[list->status]), (Font){21, INK, true});
    else
        put_cause_list(cursor);
    panel_put_notice(cursor);
    put_cause(cursor, stored);

    put_question(cursor, &stored->failure);
    if (has_failed(list))
        put_answers(cursor, &stored->failure);
    else
        widget_card(cursor, _("Expected"), stored->failure.expected, GOOD);
    if (!has_failed(list) || !failure_disputes_reference(&stored->failure))
        panel_put_remarks(cursor);
    put_legend(cursor);
    put_column(cursor, stored);
    put_place(cursor, stored);
}

static void put_failure_controls(Cursor *cursor)
{
    const FailureList *list = &cursor->viewer->failure_list;
    int count = (int)list->failures.count;
    widget_buttons(
        cursor,
        (ButtonSpec[]){
            {_("‹ Cause"), .action = {DO_SKIP_RULE, -1},
             .is_disabled = failure_list_group_start(list, list->chosen) == 0},
            {_("‹ Case"), .action = {DO_BROWSE, -1}, .is_disabled = list->chosen == 0},
            {_("Save case"), .action = {DO_ASK_EFFECT, 0}},
            {_("Case ›"), .action = {DO_BROWSE, 1}, .is_disabled = list->chosen + 1 == count},
            {_("Cause ›"), .action = {DO_SKIP_RULE, 1},
             .is_disabled = failure_list_group_end(list, list->chosen) == count}},
        5);
    panel_put_steps(cursor);
}

const Panel failure_panel = {put_failure, put_failure_controls, 2};
