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
        text_add(text, SAY("time-out", "超时"));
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
                 game->look->side_colour(game->side_to_move(ply->before)));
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
    put_heading(pen, SAY("Moves", "着法"));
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
        text_format(&words, SAY("%s is illegal: ", "%s 不能走："), refused);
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
    text_format(&about, "%s · ", say(viewer_game(viewer)->look->title));
    add_variant_name(&about, &viewer->line.variant);
    if (viewer->sitting.is_unsaved && viewer->screen == SCREEN_PLAY)
        text_add(&about, SAY(" · not being stored", " · 未能保存"));
    else if (viewer->sitting.id != 0)
        text_format(&about, SAY(" · game %lld", " · 第 %lld 局"), (long long)viewer->sitting.id);
    put_text(pen, about.chars, SMALL_FONT);
    text_free(&about);
    put_status(pen);
    if (viewer->screen == SCREEN_REPLAY && viewer->sitting.event.length > 0)
        put_text(pen, viewer->sitting.event.chars, BODY_FONT);
    if (viewer->screen == SCREEN_REPLAY && viewer->sitting.flaw.length > 0)
        put_card(pen, SAY("The record breaks off", "棋谱有错，到此中断"),
                 viewer->sitting.flaw.chars, BAD);
    put_players(pen);
    put_verdicts(pen);
    put_moves(pen);
}

static void put_play_controls(Pen *pen)
{
    const Timeline *line = &pen->viewer->line;
    Text pass = {0};
    put_buttons(
        pen,
        (Choice[]){{find_pass(line, &pass) ? SAY("Pass", "停一着") : NULL, .action = {DO_PASS, 0},
                    .is_chosen = true},
                   {SAY("Undo", "悔棋"), .action = {DO_UNDO, 0}, .is_disabled = line->count == 0},
                   {SAY("Restart", "重新开始"), .action = {DO_START, 0}},
                   {SAY("Save case", "存为用例"), .action = {DO_ASK_EFFECT, 0}}},
        4);
    text_free(&pass);
}

static void put_replay_controls(Pen *pen)
{
    put_steps(pen);
    put_buttons(pen,
                (Choice[]){{SAY("Resume the game", "继续下"), .action = {DO_RESUME, 0},
                            .is_disabled = !pen->viewer->sitting.is_unfinished},
                           {SAY("Save case", "存为用例"), .action = {DO_ASK_EFFECT, 0}}},
                2);
}

const Panel play_panel = {put_game, put_play_controls, 1};
const Panel replay_panel = {put_game, put_replay_controls, 2};
