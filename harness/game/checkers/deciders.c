#include "game/checkers/deciders.h"

#include "game/checkers/areas.h"
#include "game/checkers/spelling.h"
#include "game/checkers/way.h"

/* Of each hop: the hole in its middle, and any other on its line that is occupied. The way that the
 * reference finds is used only where it agrees with the claim. */
static void insert_move_deciders(PointSet *set, const CcGame *game, const Claim *claim)
{
    const CcPosition *position = cc_game_position(game);
    const CcProfile *profile = cc_game_profile(game);
    const CcPath written = path_of(claim->move);
    const bool is_allowed = cc_move_refusal(profile, position, &written) == CC_RULE_NONE;
    const CcPath way = is_allowed && !claim->is_yes ? written : way_of(game, claim->move);
    if (way.count == 0 || !is_on_star(&way))
        return;
    const bool is_about_start = is_same(claim->rule, "goal.leave");
    if (is_about_start || is_same(claim->rule, "corner.rest") ||
        (way.count == 2 && is_same(claim->rule, "move.occupied"))) {
        set->has[way.holes[is_about_start ? 0 : way.count - 1]] = true;
        return;
    }
    for (int i = 1; i < way.count; i++) {
        if (is_same(claim->rule, "corner.land")) {
            set->has[way.holes[i]] |=
                area_is_restricted(profile, &position->seats, position->turn, way.holes[i]);
            continue;
        }
        if (is_same(claim->rule, "goal.chain")) {
            set->has[way.holes[i - 1]] |=
                area_of(profile, position->turn, way.holes[i - 1]) == AREA_GOAL &&
                area_of(profile, position->turn, way.holes[i]) != AREA_GOAL;
            continue;
        }
        const int length = line_length(way.holes[i - 1], way.holes[i]);
        for (int steps = 1; steps <= length; steps++) {
            const int hole = hole_along(way.holes[i - 1], way.holes[i], steps);
            set->has[hole] |= 2 * steps == length ||
                              (position->board.owners[hole] != CC_NOBODY && hole != way.holes[0]);
        }
    }
}

/* The whole goal of a player who has finished; otherwise the holes that the player still lacks. */
static void insert_goal(PointSet *set, const CcProfile *profile, const CcBoard *board, int player,
                        bool has_finished)
{
    for (int hole = 0; hole < CC_HOLES; hole++)
        set->has[hole] |= cc_is_in_corner(profile, cc_goal_of(player), hole) &&
                          (has_finished || board->owners[hole] != player);
}

static int nearest_to_finishing(const CcProfile *profile, const CcPosition *position)
{
    int best = position->seats.corners[0];
    for (int seat = 1; seat < position->seats.count; seat++) {
        const int player = position->seats.corners[seat];
        if (count_in_goal(profile, &position->board, player, player) >
            count_in_goal(profile, &position->board, best, best))
            best = player;
    }
    return best;
}

static void insert_flaws(PointSet *set, const CcProfile *profile, const CcPosition *position,
                         const char *rule)
{
    const CcBoard *board = &position->board;
    int due[CC_CORNERS + 1] = {0};
    for (int seat = 0; seat < position->seats.count; seat++)
        due[position->seats.corners[seat]] = cc_army_size(profile);
    for (int hole = 0; hole < CC_HOLES; hole++) {
        const int owner = board->owners[hole];
        if (owner != CC_NOBODY && is_same(rule, "position.army"))
            set->has[hole] = count_marbles(board, owner) != due[owner];
        else if (owner != CC_NOBODY && is_same(rule, "position.corner"))
            set->has[hole] = area_is_restricted(profile, &position->seats, owner, hole);
    }
    if (is_same(rule, "position.turn"))
        insert_goal(set, profile, board, position->turn, true);
}

void checkers_find_deciders(const Match *match, const Claim *claim, PointSet *set)
{
    const CcGame *game = (const CcGame *)match;
    const CcPosition *position = cc_game_position(game);
    const CcProfile *profile = cc_game_profile(game);
    if (claim->move != NULL)
        insert_move_deciders(set, game, claim);
    else if (claim->query == QUERY_VALID)
        insert_flaws(set, profile, position, claim->rule);
    else if (claim->query == QUERY_RESULT && !is_same(claim->rule, "end.turn-limit"))
        insert_goal(set, profile, &position->board,
                    claim->winner != NULL ? player_of(claim->winner)
                                          : nearest_to_finishing(profile, position),
                    claim->is_yes);
}
