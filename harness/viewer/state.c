#include "viewer/state.h"

#include "output/picture/scene.h"

void viewer_show(Viewer *viewer, Screen screen)
{
    viewer->screen = screen;
    viewer->is_asking_effect = false;
    viewer->is_autoplaying = false;
    viewer->scroll = 0;
    viewer->selection = (Selection){.point = NO_POINT};
    viewer->session.proposal = PROPOSAL_NONE;
    text_cut(&viewer->session.refused, 0);
    text_cut(&viewer->notice, 0);
}

void viewer_notify(Viewer *viewer, Tone tone, const char *notice)
{
    viewer->tone = tone;
    viewer->scroll = 0;
    text_set(&viewer->notice, notice);
}

Spot viewer_spot_as_seen(const Viewer *viewer, Spot spot)
{
    return scene_spot(&(Scene){viewer_game(viewer), .is_flipped = viewer->is_flipped}, spot);
}

/* A failure's game has no players, whoever played last. */
static void write_winner(Text *text, const Viewer *viewer, const Standing *standing)
{
    const Game *game = viewer_game(viewer);
    const char *side = game->side_name(standing->result);
    const Text *name = &viewer->session.names[find_name(game->sides, standing->result)];
    const bool is_named =
        name->length > 0 && (viewer->screen == SCREEN_PLAY || viewer->screen == SCREEN_REPLAY);
    const bool is_on_time = is_same(standing->reason, TIME_OUT);
    if (is_named)
        text_format(text, is_on_time ? _("%s wins on time as %s") : _("%s wins as %s"), name->chars,
                    side);
    else
        text_format(text, is_on_time ? _("%s wins on time") : _("%s wins"), side);
}

static void write_standing(Text *text, const Viewer *viewer)
{
    const Game *game = viewer_game(viewer);
    Standing standing = timeline_standing(&viewer->line);
    const char *mover = game->side_name(timeline_side_to_move(&viewer->line));
    if (is_same(standing.result, "draw"))
        text_add(text, _("Draw"));
    else if (!is_same(standing.result, "ongoing"))
        write_winner(text, viewer, &standing);
    else if (game->is_in_check(viewer->line.match))
        text_format(text, _("Check! %s to move"), mover);
    else
        text_format(text, _("%s to move"), mover);
}

void text_add_viewer_status(Text *text, const Viewer *viewer)
{
    static const char *const titles[SCREENS] = {[SCREEN_START] = N_("Welcome"),
                                                [SCREEN_SETUP] = N_("New game"),
                                                [SCREEN_EDITOR] = N_("Set up a position"),
                                                [SCREEN_RULES] = N_("Which rule does it test?"),
                                                [SCREEN_GAMES] = N_("Stored games")};
    if (titles[viewer->screen] != NULL)
        text_add(text, _(titles[viewer->screen]));
    else
        write_standing(text, viewer);
}
