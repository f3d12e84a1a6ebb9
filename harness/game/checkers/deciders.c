#include "game/checkers/deciders.h"

#include "game/checkers/spelling.h"
#include "game/checkers/way.h"

static bool is_foreign(int player, int hole)
{
    const int corner = cc_corner_of(hole);
    return corner != CC_NOBODY && corner != player && corner != cc_goal_of(player);
}

/* Of each hop: the hole in its middle, and any other on its line that is occupied. The way that the
 * reference finds is used only where it agrees with the claim. */
static void insert_move_deciders(PointSet *set, const CcGame *game, const Claim *claim)
{
    const CcPosition *position = cc_game_position(game);
    const CcPath written = path_of(claim->move);
    const bool is_allowed =
        cc_move_refusal(cc_game_profile(game), position, &written) == CC_RULE_NONE;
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
            set->has[way.holes[i]] |= is_foreign(position->turn, way.holes[i]);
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

static int count_marbles(const CcBoard *board, int player, bool is_in_goal)
{
    int count = 0;
    for (int hole = 0; hole < CC_HOLES; hole++)
        count += board->owners[hole] == player &&
                 (!is_in_goal || cc_corner_of(hole) == cc_goal_of(player));
    return count;
}

/* The whole goal of a player who has finished; otherwise the holes that the player still lacks. */
static void insert_goal(PointSet *set, const CcBoard *board, int player, bool has_finished)
{
    for (int hole = 0; hole < CC_HOLES; hole++)
        set->has[hole] |= cc_corner_of(hole) == cc_goal_of(player) &&
                          (has_finished || board->owners[hole] != player);
}

static int nearest_to_finishing(const CcPosition *position)
{
    int best = position->seats.corners[0];
    for (int seat = 1; seat < position->seats.count; seat++) {
        const int player = position->seats.corners[seat];
        if (count_marbles(&position->board, player, true) >
            count_marbles(&position->board, best, true))
            best = player;
    }
    return best;
}

static void insert_flaws(PointSet *set, const CcPosition *position, const char *rule)
{
    const CcBoard *board = &position->board;
    int due[CC_CORNERS + 1] = {0};
    for (int seat = 0; seat < position->seats.count; seat++)
        due[position->seats.corners[seat]] = CC_MARBLES;
    for (int hole = 0; hole < CC_HOLES; hole++) {
        const int owner = board->owners[hole];
        if (owner != CC_NOBODY && is_same(rule, "position.army"))
            set->has[hole] = count_marbles(board, owner, false) != due[owner];
        else if (owner != CC_NOBODY && is_same(rule, "position.corner"))
            set->has[hole] = is_foreign(owner, hole);
    }
    if (is_same(rule, "position.turn"))
        insert_goal(set, board, position->turn, true);
}

void checkers_find_deciders(const Match *match, const Claim *claim, PointSet *set)
{
    const CcGame *game = (const CcGame *)match;
    const CcPosition *position = cc_game_position(game);
    if (claim->move != NULL)
        insert_move_deciders(set, game, claim);
    else if (claim->query == QUERY_VALID)
        insert_flaws(set, position, claim->rule);
    else if (claim->query == QUERY_RESULT)
        insert_goal(set, &position->board,
                    claim->winner != NULL ? player_of(claim->winner)
                                          : nearest_to_finishing(position),
                    claim->is_yes);
}
