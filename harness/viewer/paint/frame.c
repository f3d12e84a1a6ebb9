#include "viewer/paint/frame.h"

#include "viewer/paint/board.h"
#include "viewer/paint/panels.h"

#include <math.h>
#include <stdlib.h>

enum {
    MARGIN = 18
};

static void place_board(Frame *frame, const Viewer *viewer)
{
    const BoardView *board_view = viewer_game(viewer)->board_view;
    double room = frame->width - PANEL_WIDTH;
    double scale = fmin((room - 2 * MARGIN) / board_view->width,
                        (frame->height - 2 * MARGIN) / board_view->height);
    frame->layout.board_scale = scale;
    frame->layout.board_origin = (Spot){(room - scale * board_view->width) / 2,
                                        (frame->height - scale * board_view->height) / 2};
    size_t first = frame->picture.count;
    board_paint(&frame->picture, viewer);
    picture_place(&frame->picture, first, scale, frame->layout.board_origin);
}

static void put_common_controls(Cursor *cursor)
{
    const Viewer *viewer = cursor->viewer;
    const char *other_language = language_current() == LANGUAGE_CHINESE ? "English" : "中文";
    bool can_go_back = viewer->screen != SCREEN_START;
    bool can_edit = can_go_back && input_key_for(viewer, (Action){DO_OPEN_EDITOR, 0}) != KEY_NONE;
    widget_buttons(
        cursor,
        (ButtonSpec[]){
            {can_go_back ? _("Back") : NULL, .action = {DO_BACK, 0}},
            {can_edit ? _("Set up") : NULL, .action = {DO_OPEN_EDITOR, 0}},
            {_("Flip"), .action = {DO_FLIP, 0}},
            {_("Mute"), .action = {DO_MUTE, 0}, .is_chosen = viewer->is_muted},
            {viewer->has_chinese ? other_language : NULL, .action = {DO_SWITCH_LANGUAGE, 0}}},
        5);
}

static void put_scroll_bar(const Cursor *cursor)
{
    double room = cursor->frame->layout.scroll_room;
    double share = cursor->bottom / (cursor->bottom + room);
    double top = cursor->viewer->scroll * share;
    if (room > 0)
        picture_box(&cursor->frame->picture, (Spot){cursor->right + 7, top + 3},
                    (Spot){cursor->right + 13, top + cursor->bottom * share - 3}, 3, DISABLED);
}

/* Covers the panel from `top` down, against clicks too. */
static void cover(Frame *frame, double top)
{
    Button whole = {{frame->width - PANEL_WIDTH, top}, {frame->width + 1, frame->height + 1}, {0}};
    picture_box(&frame->picture, whole.top_left, whole.bottom_right, 0, PANEL);
    layout_append_button(&frame->layout, whole);
}

static void paint_panel(Frame *frame, const Viewer *viewer, const Panel *panel)
{
    double edge = frame->width - PANEL_WIDTH;
    Cursor cursor = {.frame = frame,
                     .viewer = viewer,
                     .left = edge + MARGIN,
                     .right = frame->width - MARGIN,
                     .y = MARGIN - viewer->scroll,
                     .bottom = frame->height - MARGIN - (panel->rows + 1) * (ROW_HEIGHT + GAP)};
    cover(frame, -1);
    panel->put_body(&cursor);
    frame->layout.scroll_room = fmax(0, cursor.y + viewer->scroll - cursor.bottom);
    put_scroll_bar(&cursor);

    cover(frame, cursor.bottom);
    picture_line(&frame->picture, (Spot){edge, cursor.bottom}, (Spot){frame->width, cursor.bottom},
                 1, CARD_LIT);
    picture_line(&frame->picture, (Spot){edge, 0}, (Spot){edge, frame->height}, 1, CARD_LIT);
    cursor.y = cursor.bottom + 1.5 * GAP;
    if (panel->put_controls != NULL)
        panel->put_controls(&cursor);
    put_common_controls(&cursor);
}

void frame_paint(Frame *frame, const Viewer *viewer)
{
    static const Panel *const panels[SCREENS] = {
        [SCREEN_START] = &start_panel,   [SCREEN_SETUP] = &setup_panel,
        [SCREEN_PLAY] = &play_panel,     [SCREEN_GAMES] = &game_list_panel,
        [SCREEN_REPLAY] = &replay_panel, [SCREEN_FAILURES] = &failure_panel,
        [SCREEN_EDITOR] = &editor_panel, [SCREEN_RULES] = &rule_list_panel};
    frame_free(frame);
    frame->picture.has_chinese = viewer->has_chinese;
    picture_box(&frame->picture, (Spot){-1, -1},
                (Spot){frame->width - PANEL_WIDTH + 1, frame->height + 1}, 0, PAPER);
    place_board(frame, viewer);
    paint_panel(frame, viewer, viewer->is_asking_effect ? &effect_panel : panels[viewer->screen]);
}

void frame_free(Frame *frame)
{
    picture_free(&frame->picture);
    free(frame->layout.buttons);
    frame->layout = (Layout){0};
}
