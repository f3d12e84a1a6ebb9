/* The panels of a game that is being played or replayed. */
#include "game/notation.h"
#include "game/variant.h"
#include "viewer/paint/panels.h"
#include "viewer/play.h"

#include <math.h>

enum {
    MOVE_ROW = 24
};

static void add_ply(Text *text, const Variant *variant, const Ply *ply)
{
    if (is_same(ply->move, TIME_OUT)) {
        text_add(text, _("time-out"));
        return;
    }
    Match *before = variant->game->match_new(variant, ply->before);
    add_customary_move(variant->game, before, ply->move, text);
    variant->game->match_free(before);
}

static void put_ply(const Pen *cell, int index)
{
    const Viewer *viewer = cell->viewer;
    const Game *game = viewer_game(viewer);
    const Ply *ply = &viewer->line.plies[index];
    Action seek = {viewer->screen == SCREEN_REPLAY ? DO_SEEK : DO_NOTHING, index + 1};
    put_clickable(cell, MOVE_ROW, seek, index + 1 == viewer->line.at ? CARD_LIT : PANEL);

    Text number = {0};
    text_format(&number, "%d", index + 1);
    Spot spot = {cell->left + GAP, cell->y + MOVE_ROW / 2.0};
    write_line(cell, spot, 44, number.chars, SMALL_FONT);
    text_free(&number);
    picture_disc(&cell->frame->picture, (Spot){spot.x + 42, spot.y}, 4,
                 game->board_view->side_colour(game->side_to_move(ply->before)));
    spot.x += 54;
    Text label = {0};
    add_ply(&label, &viewer->line.variant, ply);
    write_line(cell, spot, cell->right - spot.x, label.chars, BODY_FONT);
    text_free(&label);
}

/* As many rows as fit, round the move that is shown. */
static void put_moves(Pen *pen)
{
    const Timeline *line = &pen->viewer->line;
    if (line->count == 0)
        return;
    put_heading(pen, _("Moves"));
    int all = (line->count + 1) / 2;
    int rows = (int)fmin(all, fmax(3, (pen->bottom - pen->y) / MOVE_ROW));
    int first = (int)fmax(0, fmin(all - rows, (line->at - rows) / 2.0));
    for (int row = first; row < first + rows; row++) {
        for (int index = 2 * row; index < 2 * row + 2 && index < line->count; index++) {
            Pen cell = column_of(pen, index % 2, 2);
            put_ply(&cell, index);
        }
        pen->y += MOVE_ROW;
    }
}

static void put_verdicts(Pen *pen)
{
    const Viewer *viewer = pen->viewer;
    const char *refused = viewer->sitting.refused.chars;
    if (viewer->sitting.refused.length > 0) {
        Text words = {0};
        text_format(&words, _("%s is illegal: "), refused);
        put_rule(pen, words.chars, viewer_game(viewer)->move_refusal(viewer->line.match, refused),
                 BAD);
        text_free(&words);
    }
    put_rule(pen, "", timeline_standing(&viewer->line).reason, GOOD);
    put_remarks(pen);
}

static void put_game(Pen *pen)
{
    const Viewer *viewer = pen->viewer;
    Text about = {0};
    text_format(&about, "%s · ", _(viewer_game(viewer)->board_view->title));
    add_variant_name(&about, &viewer->line.variant);
    if (viewer->sitting.is_unsaved && viewer->screen == SCREEN_PLAY)
        text_add(&about, _(" · not being stored"));
    else if (viewer->sitting.id != 0)
        text_format(&about, _(" · game %lld"), (long long)viewer->sitting.id);
    put_text(pen, about.chars, SMALL_FONT);
    text_free(&about);
    put_status(pen);
    if (viewer->screen == SCREEN_REPLAY && viewer->sitting.event.length > 0)
        put_text(pen, viewer->sitting.event.chars, BODY_FONT);
    if (viewer->screen == SCREEN_REPLAY && viewer->sitting.flaw.length > 0)
        put_card(pen, _("The record breaks off"), viewer->sitting.flaw.chars, BAD);
    put_players(pen);
    put_verdicts(pen);
    put_moves(pen);
}

static void put_play_controls(Pen *pen)
{
    const Timeline *line = &pen->viewer->line;
    Text pass = {0};
    put_buttons(pen,
                (Choice[]){{find_pass(line, &pass) ? _("Pass") : NULL, .action = {DO_PASS, 0},
                            .is_chosen = true},
                           {_("Undo"), .action = {DO_UNDO, 0}, .is_disabled = line->count == 0},
                           {_("Restart"), .action = {DO_START, 0}},
                           {_("Save case"), .action = {DO_ASK_EFFECT, 0}}},
                4);
    text_free(&pass);
}

static void put_replay_controls(Pen *pen)
{
    put_steps(pen);
    put_buttons(pen,
                (Choice[]){{_("Resume the game"), .action = {DO_RESUME, 0},
                            .is_disabled = !pen->viewer->sitting.is_unfinished},
                           {_("Save case"), .action = {DO_ASK_EFFECT, 0}}},
                2);
}

const Panel play_panel = {put_game, put_play_controls, 1};
const Panel replay_panel = {put_game, put_replay_controls, 2};
