#include "game/checkers/clues.h"

#include "base/style.h"
#include "game/checkers/spelling.h"
#include "game/checkers/way.h"

typedef enum {
    TRAIT_SIDE,
    TRAIT_PLAYERS,
    TRAIT_HURDLE, /* 1 if the first marble hopped over is the mover's own */
    TRAIT_DIRECTION,
    TRAIT_HOPS,
    TRAIT_TO_AREA,
    TRAIT_FROM_AREA,
    TRAIT_TO_HOLE,
    TRAIT_FROM_HOLE
} Trait;

typedef enum {
    AREA_CENTRE,
    AREA_HOME,
    AREA_GOAL,
    AREA_FOREIGN
} Area;

static Area area_of(int player, int hole)
{
    const int corner = cc_corner_of(hole);
    if (corner == CC_NOBODY)
        return AREA_CENTRE;
    if (corner == player)
        return AREA_HOME;
    return corner == cc_goal_of(player) ? AREA_GOAL : AREA_FOREIGN;
}

/* Clockwise from up and to the right. The holes lie on one line. */
static int16_t direction_of(int from, int to)
{
    const CcPoint start = cc_point_of(from);
    const CcPoint end = cc_point_of(to);
    if (end.r == start.r)
        return end.q > start.q ? 1 : 4;
    if (end.r < start.r)
        return end.q > start.q ? 0 : 5;
    return end.q == start.q ? 2 : 3;
}

static void suspect(Clues *clues, const char *rule, int detail, int doubt)
{
    const Suspect found = {rule, (int16_t)detail, (int16_t)doubt};
    if (clues->suspect_count < MAX_SUSPECTS && !has_suspect(clues, found))
        clues->suspects[clues->suspect_count++] = found;
}

static void describe(const CcPosition *position, const CcPath *way, int16_t *traits)
{
    const CcMove ends = cc_ends_of(way);
    const int length = line_length(ends.from, way->holes[1]);
    traits[TRAIT_FROM_HOLE] = ends.from;
    traits[TRAIT_TO_HOLE] = ends.to;
    traits[TRAIT_FROM_AREA] = (int16_t)area_of(position->turn, ends.from);
    traits[TRAIT_TO_AREA] = (int16_t)area_of(position->turn, ends.to);
    if (length == 0)
        return;
    traits[TRAIT_DIRECTION] = direction_of(ends.from, way->holes[1]);
    traits[TRAIT_HOPS] = (int16_t)(length == 1 ? 0 : way->count - 1);
    const int hurdle = position->board.owners[hole_along(ends.from, way->holes[1], length / 2)];
    if (length > 1 && hurdle != CC_NOBODY)
        traits[TRAIT_HURDLE] = hurdle == position->turn;
}

static void find_suspects(const CcPosition *position, const CcPath *way, Clues *clues)
{
    for (int i = 1; i < way->count; i++) {
        const int from = way->holes[i - 1];
        const int to = way->holes[i];
        const int length = line_length(from, to);
        if (length == 1) {
            suspect(clues, "step.adjacent", direction_of(from, to), 0);
        } else {
            suspect(clues, "hop.line", direction_of(from, to), 0);
            suspect(clues, length == 2 ? "hop.over" : "hop.long",
                    position->board.owners[hole_along(from, to, length / 2)] == position->turn, 0);
        }
        if (area_of(position->turn, to) == AREA_FOREIGN)
            suspect(clues, i + 1 < way->count ? "corner.land" : "corner.rest", 0, 0);
    }
    if (way->count > 2)
        suspect(clues, "hop.chain", way->count, 0);
    if (area_of(position->turn, way->holes[0]) == AREA_GOAL)
        suspect(clues, "goal.leave", (int)area_of(position->turn, cc_ends_of(way).to), 0);
    suspect(clues, "turn.order", position->turn, 1);
}

void checkers_examine(const CcGame *game, const char *move, Clues *clues)
{
    const CcPosition *position = cc_game_position(game);
    *clues = (Clues){0};
    for (int i = 0; i < MAX_TRAITS; i++)
        clues->traits[i] = NO_TRAIT;
    clues->traits[TRAIT_SIDE] = (int16_t)position->turn;
    clues->traits[TRAIT_PLAYERS] = (int16_t)position->seats.count;
    if (move == NULL)
        return;

    const CcPath way = way_of(game, move);
    if (way.count > 0 && is_on_star(&way))
        describe(position, &way, clues->traits);
    if (cc_move_refusal(cc_game_profile(game), position, &way) != CC_RULE_NONE)
        return;
    if (way.count == 0)
        suspect(clues, "turn.pass", 0, 0);
    else
        find_suspects(position, &way, clues);
}

void checkers_add_trait(int trait, int value, Text *phrase)
{
    static const Phrase directions[] = {
        {"up and right", "右上"},  {"right", "右"}, {"down and right", "右下"},
        {"down and left", "左下"}, {"left", "左"},  {"up and left", "左上"}};
    static const Phrase areas[] = {[AREA_CENTRE] = {"the centre", "中央区域"},
                                   [AREA_HOME] = {"the starting corner", "起始营"},
                                   [AREA_GOAL] = {"the goal", "目标营"},
                                   [AREA_FOREIGN] = {"another corner", "其他营地"}};
    switch ((Trait)trait) {
    case TRAIT_SIDE:
        text_format(phrase, SAY("%s only", "仅限%s"),
                    checkers_side_name(checkers_sides[value - 1]));
        break;
    case TRAIT_PLAYERS:
        text_format(phrase, SAY("with %d players", "%d 人对局"), value);
        break;
    case TRAIT_HURDLE:
        text_add(phrase, value ? SAY("over an own marble", "跳过己方棋子")
                               : SAY("over another player's marble", "跳过别方棋子"));
        break;
    case TRAIT_DIRECTION:
        text_format(phrase, SAY("going %s", "向%s走"), say(directions[value]));
        break;
    case TRAIT_HOPS:
        if (value < 2)
            text_add(phrase,
                     value == 0 ? SAY("steps only", "仅限平移") : SAY("single hops", "单跳"));
        else
            text_format(phrase, SAY("chains of %d hops", "连跳 %d 次"), value);
        break;
    case TRAIT_TO_AREA:
        text_format(phrase, SAY("ending in %s", "终点在%s"), say(areas[value]));
        break;
    case TRAIT_FROM_AREA:
        text_format(phrase, SAY("starting in %s", "起点在%s"), say(areas[value]));
        break;
    case TRAIT_TO_HOLE:
        text_format(phrase, SAY("to hole %d", "终点为 %d 号棋位"), value);
        break;
    case TRAIT_FROM_HOLE:
        text_format(phrase, SAY("from hole %d", "起点为 %d 号棋位"), value);
        break;
    }
}
