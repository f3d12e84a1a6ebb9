/* The parts that several panels have. */
#include "viewer/paint/panels.h"

#include "base/utf8.h"

#include <math.h>

enum {
    SIDE_WIDTH = 116
};

void panel_put_notice(Cursor *cursor)
{
    static const Colour tints[] = {[TONE_PLAIN] = ACCENT, [TONE_GOOD] = GOOD, [TONE_BAD] = BAD};
    const Viewer *viewer = cursor->viewer;
    if (viewer->notice.length > 0)
        widget_card(cursor, NULL, viewer->notice.chars, tints[viewer->tone]);
}

void panel_put_status(Cursor *cursor)
{
    Text status = {0};
    text_add_viewer_status(&status, cursor->viewer);
    widget_text(cursor, status.chars, TITLE_FONT);
    text_free(&status);
    panel_put_notice(cursor);
}

void panel_put_rule(Cursor *cursor, const char *words, const char *id, Colour tint)
{
    const Rule *rule = rule_find(viewer_game(cursor->viewer), id);
    if (rule != NULL)
        widget_card(cursor, FORMATTED(cursor, "%s%s", words, id), rule_text(rule), tint);
}

void panel_put_remarks(Cursor *cursor)
{
    Text lines = {0};
    viewer_game(cursor->viewer)->write_outcome_remarks(cursor->viewer->line.match, &lines);
    for (char *rest = lines.chars; rest != NULL && *rest != '\0';)
        widget_text(cursor, split_field(&rest, '\n'), BODY_FONT);
    text_free(&lines);
}

/* Typing goes on at the end, and a path has its file's name there. */
static const char *end_that_fits(const Cursor *cursor, const Text *text, double room)
{
    const Frame *frame = cursor->frame;
    const char *end = text_string(text);
    while (frame->text_width(frame->context, end, BODY_FONT.size, false) > room - BODY_FONT.size &&
           *end != '\0') {
        const int length = utf8_read(end, &(uint32_t){0});
        end += length > 0 ? length : 1;
    }
    return end == text_string(text) ? end : FORMATTED(cursor, "…%s", end);
}

void panel_put_field(const Cursor *cursor, const Text *text, const char *hint, Action action,
                     bool is_typing)
{
    const Viewer *viewer = cursor->viewer;
    bool is_editable = action.verb != DO_NOTHING;
    if (is_typing)
        picture_box(&cursor->frame->picture, (Spot){cursor->left - 2, cursor->y - 2},
                    (Spot){cursor->right + 2, cursor->y + ROW_HEIGHT - 2}, 9, ACCENT);
    if (is_editable)
        widget_clickable(cursor, ROW_HEIGHT - 4, action, is_typing ? WHITE : CARD);

    Spot spot = {cursor->left + GAP, cursor->y + ROW_HEIGHT / 2.0 - 2};
    if (text->length == 0 && is_editable && !is_typing)
        widget_line(cursor, spot, cursor->right - spot.x, hint, (Font){15, DISABLED, false});
    const double room = cursor->right - spot.x - GAP;
    spot.x += widget_line(cursor, spot, room, end_that_fits(cursor, text, room), BODY_FONT);
    if (!is_typing)
        return;
    cursor->frame->caret = spot;
    spot.x += 1 + widget_line(cursor, spot, cursor->right - spot.x, text_string(&viewer->composing),
                              (Font){15, MISSING, false});
    picture_line(&cursor->frame->picture, (Spot){spot.x, spot.y - 8}, (Spot){spot.x, spot.y + 8},
                 1.5, INK);
}

static void put_clock(Cursor *row)
{
    double left = ceil(row->viewer->session.seconds_left);
    const char *clock = FORMATTED(row, "%d:%02d", (int)left / 60, (int)left % 60);
    widget_line(row, (Spot){row->right + GAP, row->y + ROW_HEIGHT / 2.0 - 2}, SIDE_WIDTH, clock,
                (Font){18, left <= 5 ? BAD : INK, true});
}

void panel_put_players(Cursor *cursor)
{
    const Viewer *viewer = cursor->viewer;
    const Game *game = viewer_game(viewer);
    Picture *picture = &cursor->frame->picture;
    const char *sides[MAX_SIDES + 1];
    int count = timeline_sides(&viewer->line, sides);
    bool is_going_on = viewer->screen != SCREEN_SETUP && !timeline_is_over(&viewer->line);
    bool is_timed = viewer->screen == SCREEN_PLAY && viewer->session.move_seconds > 0;
    for (int i = 0; i < count; i++) {
        bool is_to_move = is_going_on && is_same(sides[i], timeline_side_to_move(&viewer->line));
        Spot dot = {cursor->left + 12, cursor->y + ROW_HEIGHT / 2.0 - 2};
        picture_disc(picture, dot, 7, game->board_view->side_colour(sides[i]));
        if (is_to_move)
            picture_ring(picture, dot, 11, 2, game->board_view->side_colour(sides[i]));
        widget_line(cursor, (Spot){dot.x + 18, dot.y}, SIDE_WIDTH - 30, game->side_name(sides[i]),
                    (Font){15, INK, is_to_move});
        Cursor row = *cursor;
        row.left += SIDE_WIDTH;
        row.right -= is_timed ? 62 : 0;
        const int side = find_name(game->sides, sides[i]);
        panel_put_field(&row, &viewer->session.names[side], _("Name"),
                        (Action){viewer->screen != SCREEN_REPLAY ? DO_EDIT_NAME : DO_NOTHING, side},
                        viewer->typing_side == side);
        if (is_timed && is_to_move)
            put_clock(&row);
        cursor->y += ROW_HEIGHT;
    }
    cursor->y += GAP / 2.0;
}

void panel_put_steps(Cursor *cursor)
{
    const Viewer *viewer = cursor->viewer;
    bool is_first = viewer->line.at == 0;
    bool is_last = viewer->line.at == viewer->line.count;
    widget_buttons(
        cursor,
        (ButtonSpec[]){{_("First"), .action = {DO_SEEK, 0}, .is_disabled = is_first},
                       {_("Previous"), .action = {DO_STEP, -1}, .is_disabled = is_first},
                       {_("Autoplay"), .action = {DO_AUTOPLAY, 0}, viewer->is_autoplaying,
                        is_first && is_last},
                       {_("Next"), .action = {DO_STEP, 1}, .is_disabled = is_last},
                       {_("Last"), .action = {DO_SEEK, MAX_PLIES}, .is_disabled = is_last}},
        5);
}
