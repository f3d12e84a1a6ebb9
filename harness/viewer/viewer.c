#include "viewer/viewer.h"

#include "viewer/gallery.h"
#include "viewer/play.h"
#include "viewer/replay.h"
#include "viewer/saving.h"
#include "viewer/setup.h"

#include <math.h>

void viewer_start(Viewer *viewer, const Variant *variant)
{
    if (!viewer->has_chinese)
        style_set_language("en", &(Problem){0});
    viewer->field = NO_FIELD;
    timeline_open(&viewer->line, variant, variant->game->opening, "");
    viewer_show(viewer, SCREEN_START);
}

void viewer_free(Viewer *viewer)
{
    finish_typing(viewer);
    store_close(viewer->store);
    timeline_free(&viewer->line);
    for (int i = 0; i < MAX_SIDES; i++)
        text_free(&viewer->sitting.names[i]);
    text_free(&viewer->sitting.refused);
    text_free(&viewer->sitting.event);
    text_free(&viewer->sitting.flaw);
    shelf_free(&viewer->shelf);
    stored_failures_free(&viewer->gallery.failures);
    text_free(&viewer->composing);
    text_free(&viewer->notice);
}

void viewer_show(Viewer *viewer, Screen screen)
{
    viewer->screen = screen;
    viewer->is_asking_effect = false;
    viewer->is_autoplaying = false;
    viewer->scroll = 0;
    viewer->sitting.hand = (Hand){.selected = NO_POINT};
    text_cut(&viewer->sitting.refused, 0);
    text_cut(&viewer->notice, 0);
}

void viewer_notify(Viewer *viewer, Tone tone, const char *notice)
{
    viewer->tone = tone;
    viewer->scroll = 0;
    text_set(&viewer->notice, notice);
}

static void go_back(Viewer *viewer)
{
    Variant variant = viewer->line.variant;
    if (viewer->screen == SCREEN_REPLAY)
        open_shelf(viewer);
    else
        viewer_start(viewer, &variant);
}

static void act_on_start_screen(Viewer *viewer, Action action)
{
    Problem problem;
    if (action.verb == DO_OPEN_SETUP)
        viewer_show(viewer, SCREEN_SETUP);
    else if (action.verb == DO_OPEN_SHELF)
        open_shelf(viewer);
    else if (action.verb == DO_OPEN_FAILURES && !open_failures(viewer, 0, &problem))
        viewer_notify(viewer, TONE_PLAIN, problem.message);
}

static void act_on_screen(Viewer *viewer, Action action)
{
    static void (*const handlers[SCREENS])(Viewer *, Action) = {
        [SCREEN_START] = act_on_start_screen, [SCREEN_SETUP] = act_on_setup,
        [SCREEN_PLAY] = act_on_play,          [SCREEN_SHELF] = act_on_shelf,
        [SCREEN_REPLAY] = act_on_replay,      [SCREEN_FAILURES] = act_on_gallery};
    if (viewer->is_asking_effect || action.verb == DO_ASK_EFFECT)
        act_on_saving(viewer, action);
    else if (action.verb == DO_BACK)
        go_back(viewer);
    else
        handlers[viewer->screen](viewer, action);
}

void viewer_act(Viewer *viewer, Action action)
{
    finish_typing(viewer);
    if (action.verb == DO_QUIT)
        viewer->wants_to_quit = true;
    else if (action.verb == DO_FLIP)
        viewer->is_flipped = !viewer->is_flipped;
    else if (action.verb == DO_MUTE)
        viewer->is_muted = !viewer->is_muted;
    else if (action.verb == DO_SWITCH_LANGUAGE && viewer->has_chinese)
        style_set_language(_("zh"), &(Problem){0});
    else
        act_on_screen(viewer, action);
}

void viewer_tick(Viewer *viewer, double seconds)
{
    if (is_clock_running(viewer))
        tick_clock(viewer, seconds);
    else if (viewer->is_autoplaying)
        tick_autoplay(viewer, seconds);
}

double viewer_patience(const Viewer *viewer)
{
    double left = viewer->sitting.seconds_left;
    if (is_clock_running(viewer))
        return left - (ceil(left) - 1);
    return viewer->is_autoplaying ? viewer->seconds_to_step : -1;
}

static void add_standing(Text *text, const Viewer *viewer)
{
    const Game *game = viewer_game(viewer);
    Standing standing = timeline_standing(&viewer->line);
    const char *mover = game->side_name(timeline_side_to_move(&viewer->line));
    if (is_same(standing.result, "draw"))
        text_add(text, _("Draw"));
    else if (is_same(standing.reason, TIME_OUT))
        text_format(text, _("%s wins on time"), game->side_name(standing.result));
    else if (!is_same(standing.result, "ongoing"))
        text_format(text, _("%s wins"), game->side_name(standing.result));
    else if (game->is_in_check(viewer->line.match))
        text_format(text, _("Check! %s to move"), mover);
    else
        text_format(text, _("%s to move"), mover);
}

void add_status(Text *text, const Viewer *viewer)
{
    switch (viewer->screen) {
    case SCREEN_START:
        text_add(text, _("Welcome"));
        break;
    case SCREEN_SETUP:
        text_add(text, _("New game"));
        break;
    case SCREEN_SHELF:
        text_add(text, _("Stored games"));
        break;
    default:
        add_standing(text, viewer);
    }
}
