/* The panels on which one chooses: what to do, what to play, a stored game, an expected effect. */
#include "game/variant.h"
#include "output/game_wording.h"
#include "viewer/paint/panels.h"
#include "viewer/saving.h"

#include <inttypes.h>

enum {
    MAX_CHOICES = 8,
    GAME_ROW = 46
};

static void put_start(Cursor *cursor)
{
    widget_text(cursor, "qiref", (Font){44, ACCENT, true});
    widget_text(cursor, _("A board that knows its rules, and says which one refuses a move."),
                BODY_FONT);
    cursor->y += 3 * GAP;
    const ButtonSpec choices[] = {
        {_("New game"), .action = {DO_OPEN_SETUP, 0}, .is_chosen = true},
        {_("Replay or resume a game"), .action = {DO_OPEN_GAMES, 0}},
        {_("The last run's failures"), .action = {DO_OPEN_FAILURES, 0}},
        {_("Set up a position and add a case"), .action = {DO_OPEN_EDITOR, 0}},
        {_("Quit"), .action = {DO_QUIT, 0}}};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        widget_buttons(cursor, &choices[i], 1);
    panel_put_notice(cursor);
}

const Panel start_panel = {.put_body = put_start};

void panel_put_games(Cursor *cursor)
{
    const Timeline *line = &cursor->viewer->line;
    ButtonSpec choices[MAX_CHOICES];
    int count = 0;
    for (; games[count] != NULL; count++)
        choices[count] =
            (ButtonSpec){_(games[count]->board_view->title), .action = {DO_CHOOSE_GAME, count},
                         .is_chosen = games[count] == line->variant.game};
    widget_buttons(cursor, choices, count);
}

void panel_put_setups(Cursor *cursor)
{
    const Timeline *line = &cursor->viewer->line;
    const Setup *setups = line->variant.game->board_view->setups(&line->variant);
    ButtonSpec choices[MAX_CHOICES];
    int count = 0;
    for (; setups[count].position != NULL; count++)
        choices[count] = (ButtonSpec){_(setups[count].name), .action = {DO_CHOOSE_SETUP, count},
                                      .is_chosen = is_same(setups[count].position, line->start)};
    widget_buttons(cursor, choices, count);
}

void panel_put_rule_choices(Cursor *cursor)
{
    const Variant *variant = &cursor->viewer->line.variant;
    const Game *game = variant->game;
    ButtonSpec choices[MAX_CHOICES];
    int count = 0;
    for (; game->profiles[count] != NULL; count++)
        choices[count] = (ButtonSpec){_(game->board_view->profile_names[count]),
                                      .action = {DO_CHOOSE_PROFILE, count},
                                      .is_chosen = count == variant->profile};
    if (count > 1)
        widget_buttons(cursor, choices, count);

    count = 0;
    for (int i = 0; i < game->option_count; i++) {
        const GameOption *option = &game->options[i];
        if (option->profile != variant->profile)
            continue;
        Text label = {0};
        text_add_option_words(&label, variant, i);
        choices[count++] =
            (ButtonSpec){FORMATTED(cursor, "%s", label.chars), .action = {DO_CYCLE_OPTION, i}};
        text_free(&label);
    }
    for (int first = 0; first < count; first += 2)
        widget_buttons(cursor, choices + first, count - first < 2 ? 1 : 2);
}

static void put_time_choices(Cursor *cursor)
{
    int limits[] = {0, 10, 30, 60, 180};
    int chosen = cursor->viewer->session.move_seconds;
    if (chosen != 0 && chosen != 10 && chosen != 30 && chosen != 60)
        limits[COUNT_OF(limits) - 1] = chosen;
    ButtonSpec choices[COUNT_OF(limits)];
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        const char *label = limits[i] > 0 ? FORMATTED(cursor, _("%d s"), limits[i]) : _("None");
        choices[i] = (ButtonSpec){label, .action = {DO_CHOOSE_TIME, limits[i]},
                                  .is_chosen = limits[i] == chosen};
    }
    widget_buttons(cursor, choices, COUNT_OF(choices));
}

static void put_setup(Cursor *cursor)
{
    panel_put_status(cursor);
    panel_put_games(cursor);
    panel_put_setups(cursor);
    widget_heading(cursor, _("Rules"));
    panel_put_rule_choices(cursor);
    widget_heading(cursor, _("Players"));
    panel_put_players(cursor);
    widget_heading(cursor, _("Time for a move"));
    put_time_choices(cursor);
}

static void put_start_button(Cursor *cursor)
{
    widget_buttons(cursor, &(ButtonSpec){_("Start"), .action = {DO_START, 0}, .is_chosen = true},
                   1);
}

const Panel setup_panel = {put_setup, put_start_button, 1};

static void put_game_row(Cursor *cursor, int index)
{
    const GameList *list = &cursor->viewer->game_list;
    const StoredGame *stored = &list->games[index];
    widget_clickable(cursor, GAME_ROW - 2, (Action){DO_SHOW, index},
                     index == list->chosen ? CARD_LIT : PANEL);

    Text text = {0};
    text_add_players(&text, stored);
    double room = cursor->right - cursor->left - 2 * GAP;
    widget_line(cursor, (Spot){cursor->left + GAP, cursor->y + 14}, room, text_string(&text),
                BODY_FONT);
    text_cut(&text, 0);
    text_format(&text, "#%" PRId64 " · ", stored->id);
    if (text_add_short_date(&text, stored) > 0)
        text_add(&text, " · ");
    text_format(&text, _("%d plies · "), stored->plies);
    text_add_result(&text, stored);
    if (game_reason_word(stored->standing.reason) != NULL)
        text_format(&text, C_("how a game ended", " (%s)"),
                    game_reason_word(stored->standing.reason));
    widget_line(cursor, (Spot){cursor->left + GAP, cursor->y + 33}, room, text.chars, SMALL_FONT);
    text_free(&text);
    cursor->y += GAME_ROW;
}

static void put_game_list(Cursor *cursor)
{
    const GameList *list = &cursor->viewer->game_list;
    panel_put_status(cursor);
    if (list->count == 0)
        widget_text(cursor, _("There is none yet."), BODY_FONT);
    int rows =
        cursor->bottom - cursor->y > GAME_ROW ? (int)(cursor->bottom - cursor->y) / GAME_ROW : 1;
    int first = list->chosen / rows * rows;
    for (int i = first; i < list->count && i < first + rows; i++)
        put_game_row(cursor, i);
}

static void put_game_list_controls(Cursor *cursor)
{
    const GameList *list = &cursor->viewer->game_list;
    widget_buttons(
        cursor,
        (ButtonSpec[]){
            {_("Newer"), .action = {DO_BROWSE, -GAMES_PER_PAGE}, .is_disabled = list->chosen == 0},
            {_("Older"), .action = {DO_BROWSE, GAMES_PER_PAGE},
             .is_disabled = list->chosen + 1 >= list->count},
            {_("Open"), .action = {DO_OPEN_CHOSEN, 0}, .is_disabled = list->count == 0}},
        3);
}

const Panel game_list_panel = {put_game_list, put_game_list_controls, 1};

/* No choice is suggested, because no expected value may come from the reference. */
static void put_effects(Cursor *cursor)
{
    static const char *const effects[] = {[EFFECT_STAY] = N_("stay: it is illegal"),
                                          [EFFECT_MOVE] = N_("move: the piece moves"),
                                          [EFFECT_CAPTURE] = N_("capture: it takes a piece"),
                                          [EFFECT_WIN] = N_("win: it wins the game"),
                                          [CHOICE_DRAW] = N_("draw: the game ends in a draw")};
    const char *move = cursor->viewer->asked_move.chars;
    widget_text(cursor, _("Save as a case"), TITLE_FONT);
    widget_text(cursor, FORMATTED(cursor, _("What should the move %s do?"), move), BODY_FONT);
    cursor->y += GAP;
    for (int choice = EFFECT_STAY; choice <= CHOICE_DRAW; choice++) {
        if (saving_offers(&cursor->viewer->line.variant, choice))
            widget_buttons(cursor,
                           &(ButtonSpec){_(effects[choice]), .action = {DO_SAVE_CASE, choice}}, 1);
    }
}

const Panel effect_panel = {.put_body = put_effects};
