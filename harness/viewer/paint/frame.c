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
    paint_board(&frame->picture, viewer);
    picture_place(&frame->picture, first, scale, frame->layout.board_origin);
}

static void put_common_controls(Pen *pen)
{
    const Viewer *viewer = pen->viewer;
    bool can_go_back = viewer->screen != SCREEN_START;
    put_buttons(
        pen,
        (Choice[]){{can_go_back ? _("Back") : NULL, .action = {DO_BACK, 0}},
                   {_("Flip"), .action = {DO_FLIP, 0}},
                   {_("Mute"), .action = {DO_MUTE, 0}, .is_chosen = viewer->is_muted},
                   {viewer->has_chinese ? _("中文") : NULL, .action = {DO_SWITCH_LANGUAGE, 0}}},
        4);
}

static void put_scroll_bar(const Pen *pen)
{
    double room = pen->frame->layout.scroll_room;
    double share = pen->bottom / (pen->bottom + room);
    double top = pen->viewer->scroll * share;
    if (room > 0)
        picture_box(&pen->frame->picture, (Spot){pen->right + 7, top + 3},
                    (Spot){pen->right + 13, top + pen->bottom * share - 3}, 3, DISABLED);
}

/* Covers the panel from `top` down, against clicks too. */
static void cover(Frame *frame, double top)
{
    Button whole = {{frame->width - PANEL_WIDTH, top}, {frame->width + 1, frame->height + 1}, {0}};
    picture_box(&frame->picture, whole.top_left, whole.bottom_right, 0, PANEL);
    add_button(frame, whole);
}

static void paint_panel(Frame *frame, const Viewer *viewer, const Panel *panel)
{
    double edge = frame->width - PANEL_WIDTH;
    Pen pen = {.frame = frame,
               .viewer = viewer,
               .left = edge + MARGIN,
               .right = frame->width - MARGIN,
               .y = MARGIN - viewer->scroll,
               .bottom = frame->height - MARGIN - (panel->rows + 1) * (ROW_HEIGHT + GAP)};
    cover(frame, -1);
    panel->put_body(&pen);
    frame->layout.scroll_room = fmax(0, pen.y + viewer->scroll - pen.bottom);
    put_scroll_bar(&pen);

    cover(frame, pen.bottom);
    picture_line(&frame->picture, (Spot){edge, pen.bottom}, (Spot){frame->width, pen.bottom}, 1,
                 CARD_LIT);
    picture_line(&frame->picture, (Spot){edge, 0}, (Spot){edge, frame->height}, 1, CARD_LIT);
    pen.y = pen.bottom + 1.5 * GAP;
    if (panel->put_controls != NULL)
        panel->put_controls(&pen);
    put_common_controls(&pen);
}

void paint_frame(Frame *frame, const Viewer *viewer)
{
    static const Panel *const panels[SCREENS] = {
        [SCREEN_START] = &start_panel,   [SCREEN_SETUP] = &setup_panel,
        [SCREEN_PLAY] = &play_panel,     [SCREEN_SHELF] = &shelf_panel,
        [SCREEN_REPLAY] = &replay_panel, [SCREEN_FAILURES] = &failure_panel};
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
