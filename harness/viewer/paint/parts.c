/* The parts that several panels have. */
#include "viewer/paint/panels.h"

#include <math.h>
#include <string.h>

enum {
    SIDE_WIDTH = 104
};

void put_notice(Pen *pen)
{
    static const Colour tints[] = {[TONE_PLAIN] = ACCENT, [TONE_GOOD] = GOOD, [TONE_BAD] = BAD};
    const Viewer *viewer = pen->viewer;
    if (viewer->notice.length > 0)
        put_card(pen, NULL, viewer->notice.chars, tints[viewer->tone]);
}

void put_status(Pen *pen)
{
    Text status = {0};
    add_status(&status, pen->viewer);
    put_text(pen, status.chars, TITLE_FONT);
    text_free(&status);
    put_notice(pen);
}

void put_rule(Pen *pen, const char *words, const char *id, Colour tint)
{
    const Rule *rule = find_rule(viewer_game(pen->viewer), id);
    if (rule == NULL)
        return;
    Text title = {0};
    text_format(&title, "%s%s", words, id);
    put_card(pen, title.chars, rule_text(rule), tint);
    text_free(&title);
}

void put_remarks(Pen *pen)
{
    Text lines = {0};
    viewer_game(pen->viewer)->add_remarks(pen->viewer->line.match, &lines);
    for (char *rest = lines.chars; rest != NULL && *rest != '\0';)
        put_text(pen, strsep(&rest, "\n"), BODY_FONT);
    text_free(&lines);
}

static void put_name(const Pen *pen, int side)
{
    const Viewer *viewer = pen->viewer;
    bool is_editable = viewer->screen != SCREEN_REPLAY;
    bool is_typing = viewer->field == side;
    if (is_typing)
        picture_box(&pen->frame->picture, (Spot){pen->left - 2, pen->y - 2},
                    (Spot){pen->right + 2, pen->y + ROW_HEIGHT - 2}, 9, ACCENT);
    if (is_editable)
        put_clickable(pen, ROW_HEIGHT - 4, (Action){DO_EDIT_NAME, side}, is_typing ? WHITE : CARD);

    const Text *name = &viewer->sitting.names[side];
    Spot spot = {pen->left + GAP, pen->y + ROW_HEIGHT / 2.0 - 2};
    if (name->length == 0 && is_editable && !is_typing)
        write_line(pen, spot, pen->right - spot.x, _("Name"), (Font){15, DISABLED, false});
    spot.x += write_line(pen, spot, pen->right - spot.x - GAP, text_string(name), BODY_FONT);
    if (!is_typing)
        return;
    pen->frame->caret = spot;
    spot.x += 1 + write_line(pen, spot, pen->right - spot.x, text_string(&viewer->composing),
                             (Font){15, MISSING, false});
    picture_line(&pen->frame->picture, (Spot){spot.x, spot.y - 8}, (Spot){spot.x, spot.y + 8}, 1.5,
                 INK);
}

static void put_clock(Pen *row)
{
    double left = ceil(row->viewer->sitting.seconds_left);
    Text clock = {0};
    text_format(&clock, "%d:%02d", (int)left / 60, (int)left % 60);
    write_line(row, (Spot){row->right + GAP, row->y + ROW_HEIGHT / 2.0 - 2}, SIDE_WIDTH,
               clock.chars, (Font){18, left <= 5 ? BAD : INK, true});
    text_free(&clock);
}

void put_players(Pen *pen)
{
    const Viewer *viewer = pen->viewer;
    const Game *game = viewer_game(viewer);
    Picture *picture = &pen->frame->picture;
    const char *sides[MAX_SIDES + 1];
    int count = timeline_sides(&viewer->line, sides);
    bool is_going_on = viewer->screen != SCREEN_SETUP && !timeline_is_over(&viewer->line);
    bool is_timed = viewer->screen == SCREEN_PLAY && viewer->sitting.move_seconds > 0;
    for (int i = 0; i < count; i++) {
        bool is_to_move = is_going_on && is_same(sides[i], timeline_side_to_move(&viewer->line));
        Spot dot = {pen->left + 12, pen->y + ROW_HEIGHT / 2.0 - 2};
        picture_disc(picture, dot, 7, game->board_view->side_colour(sides[i]));
        if (is_to_move)
            picture_ring(picture, dot, 11, 2, game->board_view->side_colour(sides[i]));
        write_line(pen, (Spot){dot.x + 18, dot.y}, SIDE_WIDTH - 30, game->side_name(sides[i]),
                   (Font){15, INK, is_to_move});
        Pen row = *pen;
        row.left += SIDE_WIDTH;
        row.right -= is_timed ? 62 : 0;
        put_name(&row, find_name(game->sides, sides[i]));
        if (is_timed && is_to_move)
            put_clock(&row);
        pen->y += ROW_HEIGHT;
    }
    pen->y += GAP / 2.0;
}

void put_steps(Pen *pen)
{
    const Viewer *viewer = pen->viewer;
    bool is_first = viewer->line.at == 0;
    bool is_last = viewer->line.at == viewer->line.count;
    put_buttons(pen,
                (Choice[]){{_("First"), .action = {DO_SEEK, 0}, .is_disabled = is_first},
                           {_("Previous"), .action = {DO_STEP, -1}, .is_disabled = is_first},
                           {_("Autoplay"), .action = {DO_AUTOPLAY, 0}, viewer->is_autoplaying,
                            is_first && is_last},
                           {_("Next"), .action = {DO_STEP, 1}, .is_disabled = is_last},
                           {_("Last"), .action = {DO_SEEK, MAX_PLIES}, .is_disabled = is_last}},
                5);
}
