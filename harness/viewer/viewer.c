#include "viewer/viewer.h"

#include "game/variant.h"
#include "viewer/editor.h"
#include "viewer/failure_list.h"
#include "viewer/game_list.h"
#include "viewer/name_input.h"
#include "viewer/play.h"
#include "viewer/replay.h"
#include "viewer/saving.h"

#include <math.h>

void viewer_start(Viewer *viewer, const Variant *variant)
{
    if (!viewer->has_chinese)
        language_set(LANGUAGE_ENGLISH);
    viewer->typing_side = NO_SIDE;
    timeline_open(&viewer->line, variant, variant_opening(variant), "");
    viewer_show(viewer, SCREEN_START);
}

void viewer_free(Viewer *viewer)
{
    name_input_finish(viewer);
    store_close(viewer->store);
    timeline_free(&viewer->line);
    for (int i = 0; i < MAX_SIDES; i++)
        text_free(&viewer->session.names[i]);
    text_free(&viewer->session.refused);
    text_free(&viewer->session.event);
    text_free(&viewer->session.flaw);
    game_list_free(&viewer->game_list);
    stored_failures_free(&viewer->failure_list.failures);
    editor_free(&viewer->editor);
    text_free(&viewer->asked_move);
    text_free(&viewer->copied);
    text_free(&viewer->composing);
    text_free(&viewer->notice);
}

static void act_on_start_screen(Viewer *viewer, Action action)
{
    Problem problem;
    if (action.verb == DO_OPEN_SETUP)
        viewer_show(viewer, SCREEN_SETUP);
    else if (action.verb == DO_OPEN_GAMES)
        game_list_open(viewer);
    else if (action.verb == DO_OPEN_FAILURES && !failure_list_open(viewer, 0, &problem))
        viewer_notify(viewer, TONE_PLAIN, problem.message);
}

/* A setup gives way to the new rules' own of the same name, or else to their first. */
static void cycle_option(Timeline *line, int option)
{
    const BoardView *board_view = line->variant.game->board_view;
    const Setup *before = board_view->setups(&line->variant);
    while (before->position != NULL && !is_same(before->position, line->start))
        before++;
    variant_cycle_option(&line->variant, option);
    const Setup *after = board_view->setups(&line->variant);
    const char *start = before->position != NULL ? after->position : line->start;
    for (; before->position != NULL && after->position != NULL; after++)
        start = is_same(after->name, before->name) ? after->position : start;
    timeline_open(line, &line->variant, start, "");
}

/* The choices of game, rules and players are the timeline's variant and start. */
static void act_on_setup_screen(Viewer *viewer, Action action)
{
    Timeline *line = &viewer->line;
    const Game *game = line->variant.game;
    const int number = action.number;
    if (action.verb == DO_CHOOSE_GAME && games[number] != game) {
        const Variant variant = variant_set_default(games[number]).base;
        timeline_open(line, &variant, games[number]->opening, "");
    } else if (action.verb == DO_CHOOSE_SETUP) {
        timeline_open(line, &line->variant,
                      game->board_view->setups(&line->variant)[number].position, "");
    } else if (action.verb == DO_CHOOSE_PROFILE && number != line->variant.profile) {
        timeline_open(line, &(Variant){.game = game, .profile = number}, line->start, "");
    } else if (action.verb == DO_CYCLE_OPTION) {
        cycle_option(line, number);
    } else if (action.verb == DO_CHOOSE_TIME) {
        viewer->session.move_seconds = number;
    } else if (action.verb == DO_EDIT_NAME || action.verb == DO_START) {
        play_act(viewer, action);
    }
}

/* The game and its rules are chosen as for a new game. Other rules leave the move as it is. */
static void act_on_editor_screen(Viewer *viewer, Action action)
{
    const Game *game = viewer_game(viewer);
    act_on_setup_screen(viewer, action);
    if (action.verb == DO_CHOOSE_SETUP || viewer_game(viewer) != game)
        editor_forget_move(viewer);
    editor_act(viewer, action);
}

static void act_on_screen(Viewer *viewer, Action action)
{
    static void (*const handlers[SCREENS])(Viewer *,
                                           Action) = {[SCREEN_START] = act_on_start_screen,
                                                      [SCREEN_SETUP] = act_on_setup_screen,
                                                      [SCREEN_PLAY] = play_act,
                                                      [SCREEN_EDITOR] = act_on_editor_screen,
                                                      [SCREEN_RULES] = editor_act,
                                                      [SCREEN_GAMES] = game_list_act,
                                                      [SCREEN_REPLAY] = replay_act,
                                                      [SCREEN_FAILURES] = failure_list_act};
    if (viewer->is_asking_effect || action.verb == DO_ASK_EFFECT)
        saving_act(viewer, action);
    else if (action.verb == DO_BACK && viewer->session.proposal != PROPOSAL_NONE)
        viewer->session.proposal = PROPOSAL_NONE;
    else if (action.verb == DO_OPEN_EDITOR)
        editor_open(viewer);
    else if (action.verb == DO_BACK && viewer->screen == SCREEN_RULES)
        viewer_show(viewer, SCREEN_EDITOR);
    else if (action.verb == DO_BACK && viewer->screen == SCREEN_EDITOR)
        editor_close(viewer);
    else if (action.verb == DO_BACK && viewer->screen == SCREEN_REPLAY)
        game_list_open(viewer);
    else if (action.verb == DO_BACK)
        viewer_start(viewer, &viewer->line.variant);
    else
        handlers[viewer->screen](viewer, action);
}

static void copy_position(Viewer *viewer)
{
    editor_read_board(viewer, &viewer->copied);
    viewer_notify(viewer, TONE_PLAIN, _("The position is on the clipboard."));
}

void viewer_paste(Viewer *viewer, const char *text)
{
    viewer->wants_clipboard = false;
    if (viewer->typing_side != NO_SIDE) {
        name_input_type(viewer, text);
        return;
    }
    if (viewer->screen == SCREEN_START)
        editor_open(viewer);
    editor_paste(viewer, text);
}

void viewer_act(Viewer *viewer, Action action)
{
    name_input_finish(viewer);
    if (action.verb == DO_QUIT)
        viewer->wants_to_quit = true;
    else if (action.verb == DO_FLIP)
        viewer->is_flipped = !viewer->is_flipped;
    else if (action.verb == DO_COPY)
        copy_position(viewer);
    else if (action.verb == DO_PASTE)
        viewer->wants_clipboard = true;
    else if (action.verb == DO_MUTE)
        viewer->is_muted = !viewer->is_muted;
    else if (action.verb == DO_SWITCH_LANGUAGE && viewer->has_chinese)
        language_set(language_current() == LANGUAGE_CHINESE ? LANGUAGE_ENGLISH : LANGUAGE_CHINESE);
    else
        act_on_screen(viewer, action);
}

void viewer_tick(Viewer *viewer, double seconds)
{
    if (play_is_clock_running(viewer))
        play_tick_clock(viewer, seconds);
    else if (viewer->is_autoplaying)
        replay_tick(viewer, seconds);
}

double viewer_seconds_to_change(const Viewer *viewer)
{
    double left = viewer->session.seconds_left;
    if (play_is_clock_running(viewer))
        return left - (ceil(left) - 1);
    return viewer->is_autoplaying ? viewer->seconds_to_step : -1;
}
