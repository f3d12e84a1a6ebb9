/* The panels on which one chooses: what to do, what to play, a stored game, an expected effect. */
#include "game/variant.h"
#include "output/game_wording.h"
#include "viewer/paint/panels.h"
#include "viewer/saving.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    MAX_CHOICES = 8,
    SHELF_ROW = 46
};

static void put_start(Pen *pen)
{
    put_text(pen, "qiref", (Font){44, ACCENT, true});
    put_text(pen, _("A board that knows its rules, and says which one refuses a move."), BODY_FONT);
    pen->y += 3 * GAP;
    const Choice choices[] = {{_("New game"), .action = {DO_OPEN_SETUP, 0}, .is_chosen = true},
                              {_("Replay or resume a game"), .action = {DO_OPEN_SHELF, 0}},
                              {_("The last run's failures"), .action = {DO_OPEN_FAILURES, 0}},
                              {_("Quit"), .action = {DO_QUIT, 0}}};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        put_buttons(pen, &choices[i], 1);
    put_notice(pen);
}

const Panel start_panel = {.put_body = put_start};

static void put_games_and_setups(Pen *pen)
{
    const Timeline *line = &pen->viewer->line;
    Choice choices[MAX_CHOICES];
    int count = 0;
    for (; games[count] != NULL; count++)
        choices[count] =
            (Choice){_(games[count]->board_view->title), .action = {DO_CHOOSE_GAME, count},
                     .is_chosen = games[count] == line->variant.game};
    put_buttons(pen, choices, count);

    const Setup *setups = line->variant.game->board_view->setups;
    for (count = 0; setups[count].position != NULL; count++)
        choices[count] = (Choice){_(setups[count].name), .action = {DO_CHOOSE_SETUP, count},
                                  .is_chosen = is_same(setups[count].position, line->start)};
    put_buttons(pen, choices, count);
}

static void put_rule_choices(Pen *pen)
{
    const Variant *variant = &pen->viewer->line.variant;
    const Game *game = variant->game;
    Choice choices[MAX_CHOICES];
    int count = 0;
    for (; game->profiles[count] != NULL; count++)
        choices[count] =
            (Choice){_(game->board_view->profile_names[count]),
                     .action = {DO_CHOOSE_PROFILE, count}, .is_chosen = count == variant->profile};
    if (count > 1)
        put_buttons(pen, choices, count);

    char labels[MAX_OPTIONS][64];
    count = 0;
    for (int i = 0; i < game->option_count; i++) {
        const GameOption *option = &game->options[i];
        if (option->profile != variant->profile)
            continue;
        snprintf(labels[i], sizeof labels[i], "%s=%s", option->name,
                 variant_option(variant, i).text);
        choices[count++] = (Choice){labels[i], .action = {DO_CYCLE_OPTION, i}};
    }
    for (int first = 0; first < count; first += 3)
        put_buttons(pen, choices + first, count - first < 3 ? count - first : 3);
}

static void put_time_choices(Pen *pen)
{
    int limits[] = {0, 10, 30, 60, 180};
    int chosen = pen->viewer->sitting.move_seconds;
    if (chosen != 0 && chosen != 10 && chosen != 30 && chosen != 60)
        limits[COUNT_OF(limits) - 1] = chosen;
    char labels[COUNT_OF(limits)][24];
    Choice choices[COUNT_OF(limits)];
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        snprintf(labels[i], sizeof labels[i], _("%d s"), limits[i]);
        choices[i] =
            (Choice){limits[i] > 0 ? labels[i] : _("None"), .action = {DO_CHOOSE_TIME, limits[i]},
                     .is_chosen = limits[i] == chosen};
    }
    put_buttons(pen, choices, COUNT_OF(choices));
}

static void put_setup(Pen *pen)
{
    put_status(pen);
    put_games_and_setups(pen);
    put_heading(pen, _("Rules"));
    put_rule_choices(pen);
    put_heading(pen, _("Players"));
    put_players(pen);
    put_heading(pen, _("Time for a move"));
    put_time_choices(pen);
}

static void put_start_button(Pen *pen)
{
    put_buttons(pen, &(Choice){_("Start"), .action = {DO_START, 0}, .is_chosen = true}, 1);
}

const Panel setup_panel = {put_setup, put_start_button, 1};

static void put_shelf_row(Pen *pen, int index)
{
    const Shelf *shelf = &pen->viewer->shelf;
    const StoredGame *stored = &shelf->games[index];
    put_clickable(pen, SHELF_ROW - 2, (Action){DO_SHOW, index},
                  index == shelf->chosen ? CARD_LIT : PANEL);

    Text text = {0};
    add_players(&text, stored);
    double room = pen->right - pen->left - 2 * GAP;
    write_line(pen, (Spot){pen->left + GAP, pen->y + 14}, room, text_string(&text), BODY_FONT);
    text_cut(&text, 0);
    text_format(&text, "#%" PRId64 " · ", stored->id);
    if (add_short_date(&text, stored) > 0)
        text_add(&text, " · ");
    text_format(&text, _("%d plies · "), stored->plies);
    add_result(&text, stored);
    write_line(pen, (Spot){pen->left + GAP, pen->y + 33}, room, text.chars, SMALL_FONT);
    text_free(&text);
    pen->y += SHELF_ROW;
}

static void put_shelf(Pen *pen)
{
    const Shelf *shelf = &pen->viewer->shelf;
    put_status(pen);
    if (shelf->count == 0)
        put_text(pen, _("There is none yet."), BODY_FONT);
    int rows = pen->bottom - pen->y > SHELF_ROW ? (int)(pen->bottom - pen->y) / SHELF_ROW : 1;
    int first = shelf->chosen / rows * rows;
    for (int i = first; i < shelf->count && i < first + rows; i++)
        put_shelf_row(pen, i);
}

static void put_shelf_controls(Pen *pen)
{
    const Shelf *shelf = &pen->viewer->shelf;
    put_buttons(
        pen,
        (Choice[]){
            {_("Newer"), .action = {DO_BROWSE, -SHELF_PAGE}, .is_disabled = shelf->chosen == 0},
            {_("Older"), .action = {DO_BROWSE, SHELF_PAGE},
             .is_disabled = shelf->chosen + 1 >= shelf->count},
            {_("Open"), .action = {DO_OPEN_CHOSEN, 0}, .is_disabled = shelf->count == 0}},
        3);
}

const Panel shelf_panel = {put_shelf, put_shelf_controls, 1};

/* No choice is suggested, because no expected value may come from the reference. */
static void put_effects(Pen *pen)
{
    static const Phrase effects[] = {
        [EFFECT_STAY] = {"stay: it is illegal", "stay：不能走"},
        [EFFECT_MOVE] = {"move: the piece moves", "move：走子"},
        [EFFECT_CAPTURE] = {"capture: it takes a piece", "capture：吃子"},
        [EFFECT_WIN] = {"win: it wins the game", "win：获胜"}};
    Text question = {0};
    text_format(&question, _("What should the move %s do?"), last_attempt(pen->viewer).move);
    put_text(pen, _("Save as a case"), TITLE_FONT);
    put_text(pen, question.chars, BODY_FONT);
    text_free(&question);
    pen->y += GAP;
    for (int effect = EFFECT_STAY; effect <= EFFECT_WIN; effect++)
        put_buttons(pen, &(Choice){say(effects[effect]), .action = {DO_SAVE_CASE, effect}}, 1);
}

const Panel effect_panel = {.put_body = put_effects};
