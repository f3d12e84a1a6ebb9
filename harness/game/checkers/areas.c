#include "game/checkers/areas.h"

Area area_of(const CcProfile *profile, int player, int hole)
{
    if (cc_is_in_corner(profile, player, hole))
        return AREA_HOME;
    if (cc_is_in_corner(profile, cc_goal_of(player), hole))
        return AREA_GOAL;
    for (int corner = 1; corner <= CC_CORNERS; corner++) {
        if (cc_is_in_corner(profile, corner, hole))
            return AREA_FOREIGN;
    }
    return AREA_CENTRE;
}

bool area_is_restricted(const CcProfile *profile, const CcPlayers *seats, int player, int hole)
{
    bool applies = !profile->unused_corners_open;
    for (int seat = 0; !applies && seat < seats->count; seat++)
        applies = cc_is_in_corner(profile, seats->corners[seat], hole) ||
                  cc_is_in_corner(profile, cc_goal_of(seats->corners[seat]), hole);
    return applies && area_of(profile, player, hole) == AREA_FOREIGN;
}

int count_in_goal(const CcProfile *profile, const CcBoard *board, int player, int owner)
{
    const int goal = cc_goal_of(player);
    int count = 0;
    for (int hole = 0; hole < CC_HOLES; hole++)
        count += board->owners[hole] == owner && cc_is_in_corner(profile, goal, hole);
    return count;
}

int count_marbles(const CcBoard *board, int player)
{
    int count = 0;
    for (int hole = 0; hole < CC_HOLES; hole++)
        count += board->owners[hole] == player;
    return count;
}
