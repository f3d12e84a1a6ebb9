/* The traits of Chinese checkers moves in words. */
#include "base/language.h"
#include "game/checkers/move_features.h"
#include "game/checkers/spelling.h"

static const char *const plain_traits[MAX_TRAITS] = {
    [TRAIT_OVER_THIRD] = N_("over a marble of neither the mover nor the player opposite"),
    [TRAIT_OVER_OWN] = N_("over an own marble"),
    [TRAIT_OVER_OTHER] = N_("over another player's marble"),
    [TRAIT_DIRECTION] = N_("going up and right"),
    N_("going right"),
    N_("going down and right"),
    N_("going down and left"),
    N_("going left"),
    N_("going up and left"),
    [TRAIT_BACKWARD] = N_("going away from the goal"),
    [TRAIT_ALONG_ROW] = N_("going along a row"),
    [TRAIT_TURNS] = N_("with a turn"),
    [TRAIT_STOPS_EARLY] = N_("stopping where a further hop is open"),
    [TRAIT_RECROSSES_START] = N_("across the hole that the marble left"),
    [TRAIT_THROUGH_FOREIGN] = N_("through another corner"),
    [TRAIT_OUT_AND_BACK] = N_("out of the goal and back in"),
    [TRAIT_NO_STEP] = N_("when no step is possible"),
    [TRAIT_STRAY_MARBLES] = N_("with marbles of a corner that has no player"),
    [TRAIT_WHOLE_PATH] = N_("written with the whole path"),
    [TRAIT_ODD_SEATS] = N_("with seats that do not go clockwise")};

static const char *const kinds[] = {[KIND_STEP] = N_("steps only"),
                                    [KIND_HOP] = N_("single hops only"),
                                    [KIND_CHAIN] = N_("chains only"),
                                    [KIND_PASS] = N_("passes only"),
                                    [KIND_FALSE_PATH] = N_("whole paths only")};

static const char *const areas[] = {[AREA_CENTRE] = N_("the centre"),
                                    [AREA_HOME] = N_("the starting corner"),
                                    [AREA_GOAL] = N_("the goal"),
                                    [AREA_FOREIGN] = N_("another corner")};

static const char *name_of(int player)
{
    return checkers_side_name(checkers_sides[player - 1]);
}

void checkers_write_trait(int trait, int value, Text *phrase)
{
    switch (trait) {
    case TRAIT_SIDE:
        text_format(phrase, _("%s to move"), name_of(value));
        break;
    case TRAIT_KIND:
        text_add(phrase, _(kinds[value]));
        break;
    case TRAIT_FINISHER:
        text_format(phrase, _("%s has finished"), name_of(value));
        break;
    case TRAIT_FINISHERS:
        text_format(phrase, _("%d players or more have finished"), value);
        break;
    case TRAIT_HOPS:
        text_format(phrase, _("chains of %d hops or more"), value);
        break;
    case TRAIT_DISTANCE:
        text_format(phrase, _("over a marble %d or more holes away"), value);
        break;
    case TRAIT_TO_HOLE:
        text_format(phrase, _("to hole %d"), value);
        break;
    case TRAIT_TO_AREA:
        text_format(phrase, _("ending in %s"), _(areas[value]));
        break;
    case TRAIT_FROM_AREA:
        text_format(phrase, _("starting in %s"), _(areas[value]));
        break;
    case TRAIT_PLAYERS:
        text_format(phrase, _("with %d players or more"), value);
        break;
    case TRAIT_FROM_HOLE:
        text_format(phrase, _("from hole %d"), value);
        break;
    default:
        text_add(phrase, _(plain_traits[trait]));
    }
}
