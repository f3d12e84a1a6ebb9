/* The panels of a game that is being played or replayed. */
#include "game/notation.h"
#include "output/game_wording.h"
#include "viewer/paint/panels.h"
#include "viewer/play.h"

#include <math.h>

enum {
    MOVE_ROW = 24,
    ROUND_WIDTH = 34
};

static const char *non_move_label(const char *ply)
{
    if (is_same(ply, MOVER_RESIGNS))
        return _("resigns");
    if (is_same(ply, OPPONENT_RESIGNS))
        return _("opponent resigns");
    return is_same(ply, DRAW_AGREED) ? _("draw") : _("time-out");
}

static void write_ply(Text *text, const Variant *variant, const TimelinePly *ply)
{
    if (ply_is_non_move(ply->move)) {
        text_add(text, non_move_label(ply->move));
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
    picture_disc(&cell->frame->picture, (Spot){spot.x + 2, spot.y}, 4,
                 game->board_view->side_colour(game->side_to_move(ply->before)));
    spot.x += 12;
    Text label = {0};
    write_ply(&label, &viewer->line.variant, ply);
    widget_line(cell, spot, cell->right - spot.x, label.chars, BODY_FONT);
    text_free(&label);
}

/* The row of the list that the ply is in. A round begins a row, and may fill two. */
static int row_of(const Timeline *line, int index, int columns)
{
    int row = 0;
    for (int i = 1; i <= index; i++)
        row += line->plies[i].place % columns == 0;
    return row;
}

/* As many rows as fit, round the move that is shown. */
static void put_moves(Cursor *cursor)
{
    const Timeline *line = &cursor->viewer->line;
    if (line->count == 0)
        return;
    widget_heading(cursor, _("Moves"));
    const int columns = game_count_sides(line->variant.game, line->start) % 3 == 0 ? 3 : 2;
    const int all = row_of(line, line->count - 1, columns) + 1;
    const int rows = (int)fmin(all, fmax(3, (cursor->bottom - cursor->y) / MOVE_ROW));
    const int first =
        (int)fmax(0, fmin(all - rows, row_of(line, line->at - 1, columns) - (rows - 1) / 2.0));
    for (int index = 0, row = -1; index < line->count; index++) {
        const TimelinePly *ply = &line->plies[index];
        row += ply->place % columns == 0;
        if (row < first || row >= first + rows)
            continue;
        Cursor cells = *cursor;
        cells.y += (row - first) * MOVE_ROW;
        if (ply->place == 0)
            widget_line(&cells, (Spot){cells.left, cells.y + MOVE_ROW / 2.0}, ROUND_WIDTH + GAP,
                        FORMATTED(cursor, "%d.", ply->round), SMALL_FONT);
        cells.left += ROUND_WIDTH;
        const Cursor cell = cursor_column(&cells, ply->place % columns, columns);
        put_ply(&cell, index);
    }
    cursor->y += rows * MOVE_ROW;
}

/* The id stands small beneath, for those who would look it up. */
static void put_rule(Cursor *cursor, const char *heading, const char *id, Colour tint)
{
    const Rule *rule = rule_find(viewer_game(cursor->viewer), id);
    if (rule == NULL)
        return;
    Text sentence = {0};
    text_add_rule_words(&sentence, viewer_game(cursor->viewer), rule_text(rule));
    widget_card(cursor, heading, text_string(&sentence), tint);
    text_free(&sentence);
    cursor->y -= GAP;
    widget_text(cursor, FORMATTED(cursor, _("In the rule book: %s"), id), SMALL_FONT);
}

/* Says what happened, if the last ply that is shown is no move. */
static void put_non_move(Cursor *cursor)
{
    const Timeline *line = &cursor->viewer->line;
    const Game *game = line->variant.game;
    if (line->at == 0 || !ply_is_non_move(line->plies[line->at - 1].move))
        return;
    const TimelinePly *ply = &line->plies[line->at - 1];
    const char *loser = non_move_loser(game, ply->before, ply->move);
    const bool drops_out = line->ending.result == NULL;
    const char *text = _("The players agreed to a draw.");
    if (is_same(ply->move, TIME_OUT))
        text = FORMATTED(
            cursor, drops_out ? _("%s ran out of time and dropped out.") : _("%s ran out of time."),
            game->side_name(loser));
    else if (loser != NULL)
        text = FORMATTED(cursor, drops_out ? _("%s resigned and dropped out.") : _("%s resigned."),
                         game->side_name(loser));
    widget_card(cursor, NULL, text, ACCENT);
}

static void put_verdicts(Cursor *cursor)
{
    const Viewer *viewer = cursor->viewer;
    const char *refused = viewer->session.refused.chars;
    if (viewer->session.refused.length > 0)
        put_rule(cursor, _("That move is not allowed"),
                 viewer_game(viewer)->move_refusal(viewer->line.match, refused), BAD);
    put_non_move(cursor);
    put_rule(cursor, _("The game is over"), timeline_standing(&viewer->line).reason, GOOD);
    panel_put_remarks(cursor);
}

static const char *resignation_label(const Cursor *cursor, const char *ply)
{
    const Game *game = viewer_game(cursor->viewer);
    return FORMATTED(
        cursor, _("%s resigns"),
        game->side_name(non_move_loser(game, cursor->viewer->line.position.chars, ply)));
}

/* The answers stand far from the buttons that ask, so that a double click confirms nothing. */
static void put_proposal(Cursor *cursor)
{
    const Viewer *viewer = cursor->viewer;
    const bool is_of_two = game_count_sides(viewer_game(viewer), viewer->line.position.chars) == 2;
    ButtonSpec answers[] = {{_("Agree to a draw"), .action = {DO_CONFIRM, CONFIRM_YES}},
                            {NULL, .action = {DO_CONFIRM, CONFIRM_OPPONENT}}};
    const char *question = _("Do all players agree to a draw? That ends the game.");
    if (viewer->session.proposal == PROPOSAL_RESIGN) {
        question = is_of_two ? _("Who resigns? The other side wins.")
                             : _("The player to move drops out, and the rest play on.");
        answers[0].label = resignation_label(cursor, MOVER_RESIGNS);
        answers[1].label = is_of_two ? resignation_label(cursor, OPPONENT_RESIGNS) : NULL;
    }
    widget_card(cursor, NULL, question, ACCENT);
    widget_buttons(cursor, answers, COUNT_OF(answers));
    widget_buttons(
        cursor,
        &(ButtonSpec){_("Play on"), .action = {DO_PROPOSE, PROPOSAL_NONE}, .is_chosen = true}, 1);
}

static void put_game(Cursor *cursor)
{
    const Viewer *viewer = cursor->viewer;
    Text about = {0};
    text_format(&about, "%s · ", _(viewer_game(viewer)->board_view->title));
    text_add_variant_words(&about, &viewer->line.variant);
    if (viewer->session.is_unsaved && viewer->screen == SCREEN_PLAY)
        text_add(&about, _(" · not being stored"));
    else if (viewer->session.id != 0)
        text_format(&about, _(" · game %lld"), (long long)viewer->session.id);
    widget_text(cursor, about.chars, SMALL_FONT);
    text_free(&about);
    panel_put_status(cursor);
    if (viewer->session.proposal != PROPOSAL_NONE)
        put_proposal(cursor);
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
    const bool is_over = timeline_is_over(line);
    widget_buttons(
        cursor,
        (ButtonSpec[]){
            {_("Resign"), .action = {DO_PROPOSE, PROPOSAL_RESIGN}, .is_disabled = is_over},
            {_("Offer a draw"), .action = {DO_PROPOSE, PROPOSAL_DRAW}, .is_disabled = is_over}},
        2);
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

const Panel play_panel = {put_game, put_play_controls, 2};
const Panel replay_panel = {put_game, put_replay_controls, 2};
