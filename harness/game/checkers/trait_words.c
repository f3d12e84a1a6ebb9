/* The traits of Chinese checkers moves in words. */
#include "base/style.h"
#include "game/checkers/move_features.h"
#include "game/checkers/spelling.h"

static const Phrase plain_traits[MAX_TRAITS] = {
    [TRAIT_OVER_THIRD] = {"over a marble of neither the mover nor the player opposite",
                          "跳过己方和对家以外的棋子"},
    [TRAIT_OVER_OWN] = {"over an own marble", "跳过己方棋子"},
    [TRAIT_OVER_OTHER] = {"over another player's marble", "跳过别方棋子"},
    [TRAIT_DIRECTION] = {"going up and right", "向右上走"},
    {"going right", "向右走"},
    {"going down and right", "向右下走"},
    {"going down and left", "向左下走"},
    {"going left", "向左走"},
    {"going up and left", "向左上走"},
    [TRAIT_BACKWARD] = {"going away from the goal", "背向目标营走"},
    [TRAIT_ALONG_ROW] = {"going along a row", "横向走"},
    [TRAIT_TURNS] = {"with a turn", "途中转向"},
    [TRAIT_STOPS_EARLY] = {"stopping where a further hop is open", "还能再跳时停下"},
    [TRAIT_RECROSSES_START] = {"across the hole that the marble left", "越过所走棋子的起点"},
    [TRAIT_THROUGH_FOREIGN] = {"through another corner", "途经其他营地"},
    [TRAIT_OUT_AND_BACK] = {"out of the goal and back in", "跳出目标营再跳回"},
    [TRAIT_NO_STEP] = {"when no step is possible", "无法平移时"},
    [TRAIT_STRAY_MARBLES] = {"with marbles of a corner that has no player", "无人入座的一方有棋子"},
    [TRAIT_WHOLE_PATH] = {"written with the whole path", "写出了完整路线"},
    [TRAIT_ODD_SEATS] = {"with seats that do not go clockwise", "座次不是顺时针"}};

static const Phrase kinds[] = {[KIND_STEP] = {"steps only", "仅限平移"},
                               [KIND_HOP] = {"single hops only", "仅限单跳"},
                               [KIND_CHAIN] = {"chains only", "仅限连跳"},
                               [KIND_PASS] = {"passes only", "仅限停着"},
                               [KIND_FALSE_PATH] = {"whole paths only", "仅限写出完整路线的着法"}};

static const Phrase areas[] = {[AREA_CENTRE] = {"the centre", "中央区域"},
                               [AREA_HOME] = {"the starting corner", "起始营"},
                               [AREA_GOAL] = {"the goal", "目标营"},
                               [AREA_FOREIGN] = {"another corner", "其他营地"}};

static const char *name_of(int player)
{
    return checkers_side_name(checkers_sides[player - 1]);
}

void checkers_add_trait(int trait, int value, Text *phrase)
{
    switch (trait) {
    case TRAIT_SIDE:
        text_format(phrase, _("%s to move"), name_of(value));
        break;
    case TRAIT_KIND:
        text_add(phrase, say(kinds[value]));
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
        text_format(phrase, _("ending in %s"), say(areas[value]));
        break;
    case TRAIT_FROM_AREA:
        text_format(phrase, _("starting in %s"), say(areas[value]));
        break;
    case TRAIT_PLAYERS:
        text_format(phrase, _("with %d players or more"), value);
        break;
    case TRAIT_FROM_HOLE:
        text_format(phrase, _("from hole %d"), value);
        break;
    default:
        text_add(phrase, say(plain_traits[trait]));
    }
}
