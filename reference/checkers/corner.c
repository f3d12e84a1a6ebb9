#include "corner.h"

/* The centre is the hexagon within four steps of the middle, and a corner lies past each of its
 * sides.
 * Decides: corner.rest */
int cc_corner_of(int hole)
{
    CcPoint point = cc_point_of(hole);
    const int reaches[CC_CORNERS] = {-point.r, point.q,  point.q + point.r,
                                     point.r,  -point.q, -point.q - point.r};
    for (int side = 0; side < CC_CORNERS; side++) {
        if (reaches[side] > 4)
            return side + 1;
    }
    return CC_NOBODY;
}

/* Decides: end.win */
int cc_goal_of(int player)
{
    return player > 3 ? player - 3 : player + 3;
}

/* Decides: corner.rest corner.land */
bool cc_is_foreign(int player, int hole)
{
    int corner = cc_corner_of(hole);
    return corner != CC_NOBODY && corner != player && corner != cc_goal_of(player);
}

CcRule cc_area_refusal(const CcMover *mover, int from, int to)
{
    if (mover->profile->corners == CC_CORNERS_CLOSED && cc_is_foreign(mover->player, to))
        return CC_RULE_CORNER_LAND;

    if (mover->profile->corners == CC_CORNERS_PASS && cc_is_foreign(mover->player, to))
        return CC_RULE_CORNER_REST;

    int goal = cc_goal_of(mover->player);
    if (mover->profile->stays_in_goal && cc_corner_of(from) == goal && cc_corner_of(to) != goal)
        return CC_RULE_GOAL_LEAVE;

    return CC_RULE_NONE;
}
