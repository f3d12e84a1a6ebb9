/* Traits in words. Left, right, up and down are as the board is drawn, with Red at the bottom. */
#include "base/style.h"
#include "game/xiangqi/move_features.h"

#include <stdlib.h>

static const char *kind_name(int kind)
{
    static const char *const names[][2] = {
        [XQ_EMPTY] = {"nothing", "空位"},    [XQ_GENERAL] = {"a general", "将帅"},
        [XQ_ADVISOR] = {"an advisor", "士"}, [XQ_ELEPHANT] = {"an elephant", "象"},
        [XQ_HORSE] = {"a horse", "马"},      [XQ_ROOK] = {"a rook", "车"},
        [XQ_CANNON] = {"a cannon", "炮"},    [XQ_PAWN] = {"a pawn", "兵卒"}};
    return SAY(names[kind][0], names[kind][1]);
}

static void add_direction(Text *phrase, int direction)
{
    int files = direction % DIRECTION_WIDTH - 2;
    int ranks = direction / DIRECTION_WIDTH - 2;
    bool is_jump = abs(files * ranks) == 2;
    if (ranks != 0)
        text_add(phrase, ranks > 0 ? _("up") : _("down"));
    if (is_jump)
        text_format(phrase, _(" %d"), abs(ranks));
    if (ranks != 0 && files != 0)
        text_add(phrase, _(" and "));
    if (files != 0)
        text_add(phrase, files > 0 ? _("right") : _("left"));
    if (is_jump)
        text_format(phrase, _(" %d"), abs(files));
    if (files == 0 && ranks == 0)
        text_add(phrase, _("nowhere"));
}

/* The traits that have a few values, each with words of its own; NULL for the others. */
static const char *fixed_phrase(int trait, int value)
{
    static const char *const phrases[MAX_TRAITS][3][2] = {
        [TRAIT_SIDE] = {{"Red only", "仅红方"}, {"Black only", "仅黑方"}},
        [TRAIT_TARGET] = {{"moves to an empty point only", "仅不吃子的着法"},
                          {"onto an own piece only", "仅落点有己方棋子时"},
                          {"captures only", "仅吃子的着法"}},
        [TRAIT_BLOCKER] = {[OCCUPANT_OWN] = {"with an own piece in the way", "挡路的是己方棋子"},
                           {"with an enemy piece in the way", "挡路的是对方棋子"}},
        [TRAIT_HEADING] = {{"backward only", "仅后退"},
                           {"sideways only", "仅平移"},
                           {"forward only", "仅前进"}},
        [TRAIT_TO_EDGE] = {{"away from the edges", "落点不在边线上"},
                           {"to an edge of the board", "落点在边线上"}},
        [TRAIT_WAS_IN_CHECK] = {{"when not in check", "未被将军时"},
                                {"when in check", "被将军时"}}};
    return value > 2 ? NULL : SAY(phrases[trait][value][0], phrases[trait][value][1]);
}

void xiangqi_add_trait(int trait, int value, Text *phrase)
{
    static const char *const leads[MAX_TRAITS][2] = {
        [TRAIT_PIECE] = {"by ", "走的棋子是"},
        [TRAIT_ATTACKER] = {"with the general attacked by ", "将军的棋子是"},
        [TRAIT_NEAR_ATTACKER] = {"with the general nearly attacked by ", "差一点将军的棋子是"},
        [TRAIT_VICTIM] = {"onto ", "落点上是"},
        [TRAIT_BLOCKER_KIND] = {"past ", "挡路的是"},
        [TRAIT_DIRECTION] = {"in one direction only: ", "仅一个方向："},
        [TRAIT_ATTACK_DIRECTION] = {"with the attacker in one direction: ", "将军来自一个方向："},
        [TRAIT_NEAR_DIRECTION] = {"with an enemy near the general: ", "对方棋子在将帅的："},
        [TRAIT_BLOCKERS] = {"pieces in the way: ", "挡路棋子数："},
        [TRAIT_ATTACKERS] = {"attackers of the general: ", "将军的棋子数："},
        [TRAIT_DISTANCE] = {"over a distance of ", "距离为 "},
        [TRAIT_TO_FILE] = {"to file ", "落点所在列为 "},
        [TRAIT_FROM_FILE] = {"from file ", "起点所在列为 "},
        [TRAIT_TO_OWN_RANK] = {"to the mover's own rank ", "从己方底线数起，落点所在行为 "},
        [TRAIT_TO_RANK] = {"to rank ", "落点所在行为 "},
        [TRAIT_FROM_RANK] = {"from rank ", "起点所在行为 "}};
    const char *fixed = fixed_phrase(trait, value);
    text_add(phrase, fixed != NULL ? fixed : SAY(leads[trait][0], leads[trait][1]));
    if (fixed != NULL)
        return;
    switch (trait) {
    case TRAIT_PIECE:
    case TRAIT_ATTACKER:
    case TRAIT_NEAR_ATTACKER:
    case TRAIT_VICTIM:
    case TRAIT_BLOCKER_KIND:
        text_add(phrase, kind_name(value));
        break;
    case TRAIT_DIRECTION:
    case TRAIT_ATTACK_DIRECTION:
    case TRAIT_NEAR_DIRECTION:
        add_direction(phrase, value);
        break;
    case TRAIT_TO_FILE:
    case TRAIT_FROM_FILE:
        text_add_char(phrase, (char)('a' + value));
        break;
    default:
        text_format(phrase, "%d", value);
    }
}
