#include "viewer/setup.h"

#include "game/variant.h"
#include "viewer/play.h"

#include <stdlib.h>

static void choose(Viewer *viewer, Variant variant, const char *start)
{
    char *kept = copy_string(start);
    timeline_open(&viewer->line, &variant, kept, "");
    free(kept);
}

void setup_act(Viewer *viewer, Action action)
{
    Variant variant = viewer->line.variant;
    const Game *game = variant.game;
    int number = action.number;
    switch (action.verb) {
    case DO_CHOOSE_GAME:
        if (games[number] != game)
            choose(viewer, variant_set_default(games[number]).base, games[number]->opening);
        break;
    case DO_CHOOSE_SETUP:
        choose(viewer, variant, game->board_view->setups[number].position);
        break;
    case DO_CHOOSE_PROFILE:
        if (number != variant.profile)
            choose(viewer, (Variant){.game = game, .profile = number}, viewer->line.start);
        break;
    case DO_CYCLE_OPTION:
        variant_cycle_option(&variant, number);
        choose(viewer, variant, viewer->line.start);
        break;
    case DO_CHOOSE_TIME:
        viewer->session.move_seconds = number;
        break;
    case DO_EDIT_NAME:
        viewer->typing_side = number;
        break;
    case DO_START:
        play_start(viewer);
        break;
    default:
        break;
    }
}
