/* The panels of a game that is being played or replayed. */
#include "game/notation.h"
#include "game/variant.h"
#include "viewer/paint/panels.h"
#include "viewer/play.h"

#include <math.h>

enum {
    MOVE_ROW = 24
};

static void write_ply(Text *text, const Variant *variant, const TimelinePly *ply)
{
    if (is_same(ply->move, TIME_OUT)) {
        text_add(text, _("time-out"));
        return;
    }
    Match *before = variant->game->match_new(variant, ply->before);
    notation_write_customary(variant->game, before, ply->move, text);
    variant->game->match_free(before);
}

static void put_ply(const Cursor *cell, int index)
{
    const Viewer *viewer = cell->viewer;
    const Game *game = viewer_game(viewer);
    const TimelinePly *ply = &viewer->line.plies[index];
    Action seek = {viewer->screen == SCREEN_REPLAY ? DO_SEEK : DO_NOTHING, index + 1};
    widget_clickable(cell, MOVE_ROW, seek, index + 1 == viewer->line.at ? CARD_LIT : PANEL);

    Spot spot = {cell->left + GAP, cell->y + MOVE_ROW / 2.0};
    widget_line(cell, spot, 44, FORMATTED(cell, "%d", index + 1), SMALL_FONT);
    picture_disc(&cell->frame->picture, (Spot){spot.x + 42, spot.y}, 4,
                 game->board_view->side_colour(game->side_to_move(ply->before)));
    spot.x += 54;
    Text label = {0};
    write_ply(&label, &viewer->line.variant, ply);
    widget_line(cell, spot, cell->right - spot.x, label.chars, BODY_FONT);
    text_free(&label);
}

/* As many rows as fit, round the move that is shown. */
static void put_moves(Cursor *cursor)
{
    const Timeline *line = &cursor->viewer->line;
    if (line->count == 0)
        return;
    widget_heading(cursor, _("Moves"));
    int all = (line->count + 1) / 2;
    int rows = (int)fmin(all, fmax(3, (cursor->bottom - cursor->y) / MOVE_ROW));
    int first = (int)fmax(0, fmin(all - rows, (line->at - rows) / 2.0));
    for (int row = first; row < first + rows; row++) {
        for (int index = 2 * row; index < 2 * row + 2 && index < line->count; index++) {
            Cursor cell = cursor_column(cursor, index % 2, 2);
            put_ply(&cell, index);
        }
        cursor->y += MOVE_ROW;
    }
}

static void put_verdicts(Cursor *cursor)
{
    const Viewer *viewer = cursor->viewer;
    const char *refused = viewer->session.refused.chars;
    if (viewer->session.refused.length > 0)
        panel_put_rule(cursor, FORMATTED(cursor, _("%s is illegal: "), refused),
                       viewer_game(viewer)->move_refusal(viewer->line.match, refused), BAD);
    panel_put_rule(cursor, "", timeline_standing(&viewer->line).reason, GOOD);
    panel_put_remarks(cursor);
}

static void put_game(Cursor *cursor)
{
    const Viewer *viewer = cursor->viewer;
    Text about = {0};
    text_format(&about, "%s · ", _(viewer_game(viewer)->board_view->title));
    text_add_variant_name(&about, &viewer->line.variant);
    if (viewer->session.is_unsaved && viewer->screen == SCREEN_PLAY)
        text_add(&about, _(" · not being stored"));
    else if (viewer->session.id != 0)
        text_format(&about, _(" · game %lld"), (long long)viewer->session.id);
    widget_text(cursor, about.chars, SMALL_FONT);
    text_free(&about);
    panel_put_status(cursor);
    if (viewer->screen == SCREEN_REPLAY && viewer->session.event.length > 0)
        widget_text(cursor, viewer->session.event.chars, BODY_FONT);
    if (viewer->screen == SCREEN_REPLAY && viewer->session.flaw.length > 0)
        widget_card(cursor, _("The record breaks off"), viewer->session.flaw.chars, BAD);
    panel_put_players(cursor);
    put_verdicts(cursor);
    put_moves(cursor);
}

static void put_play_controls(Cursor *cursor)
{
    const Timeline *line = &cursor->viewer->line;
    Text pass = {0};
    widget_buttons(
        cursor,
        (ButtonSpec[]){{play_find_pass(line, &pass) ? _("Pass") : NULL, .action = {DO_PASS, 0},
                        .is_chosen = true},
                       {_("Undo"), .action = {DO_UNDO, 0}, .is_disabled = line->count == 0},
                       {_("Restart"), .action = {DO_START, 0}},
                       {_("Save case"), .action = {DO_ASK_EFFECT, 0}}},
        4);
    text_free(&pass);
}

static void put_replay_controls(Cursor *cursor)
{
    panel_put_steps(cursor);
    widget_buttons(cursor,
                   (ButtonSpec[]){{_("Resume the game"), .action = {DO_RESUME, 0},
                                   .is_disabled = !cursor->viewer->session.is_unfinished},
                                  {_("Save case"), .action = {DO_ASK_EFFECT, 0}}},
                   2);
}

const Panel play_panel = {put_game, put_play_controls, 1};
const Panel replay_panel = {put_game, put_replay_controls, 2};
