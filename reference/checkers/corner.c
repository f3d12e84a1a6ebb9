#include "corner.h"

/* How far the hole lies from the middle, toward a corner.
 * Decides: corner.rest */
static int reach_toward(int corner, int hole)
{
    CcPoint point = cc_point_of(hole);
    const int reaches[CC_CORNERS] = {-point.r, point.q,  point.q + point.r,
                                     point.r,  -point.q, -point.q - point.r};
    return reaches[corner - 1];
}

/* The centre is the hexagon within four steps of the middle, and a corner lies past each of its
 * sides.
 * Decides: corner.fifteen */
int cc_corner_of(int hole)
{
    for (int corner = 1; corner <= CC_CORNERS; corner++) {
        if (reach_toward(corner, hole) > 4)
            return corner;
    }
    return CC_NOBODY;
}

/* With fifteen marbles a corner takes in its side of the hexagon as a fifth row, whose two ends it
 * shares with its neighbours.
 * Decides: corner.fifteen */
bool cc_is_in_corner(const CcProfile *profile, int corner, int hole)
{
    if (profile->fifteen_marbles && reach_toward(corner, hole) == 4)
        return cc_corner_of(hole) == CC_NOBODY;
    return reach_toward(corner, hole) > 4;
}

/* Decides: position.army corner.fifteen */
int cc_army_size(const CcProfile *profile)
{
    return profile->fifteen_marbles ? 15 : CC_MARBLES;
}

/* Decides: end.win */
int cc_goal_of(int player)
{
    return player > 3 ? player - 3 : player + 3;
}

/* Decides: corner.unused */
static bool is_restricted(const CcMover *mover, int corner)
{
    return !mover->profile->unused_corners_open || cc_is_among(mover->seats, corner) ||
           cc_is_among(mover->seats, cc_goal_of(corner));
}

/* Decides: goal.leave */
static bool is_in_goal(const CcMover *mover, int hole)
{
    return cc_is_in_corner(mover->profile, cc_goal_of(mover->player), hole);
}

/* Decides: corner.rest corner.land */
bool cc_is_foreign(const CcMover *mover, int hole)
{
    if (cc_is_in_corner(mover->profile, mover->player, hole) || is_in_goal(mover, hole))
        return false;
    for (int corner = 1; corner <= CC_CORNERS; corner++) {
        if (cc_is_in_corner(mover->profile, corner, hole) && is_restricted(mover, corner))
            return true;
    }
    return false;
}

/* Decides: goal.leave goal.chain */
bool cc_leaves_goal(const CcMover *mover, int from, int to)
{
    return is_in_goal(mover, from) && !is_in_goal(mover, to);
}

CcRule cc_area_refusal(const CcMover *mover, int from, int to)
{
    const CcProfile *profile = mover->profile;
    if (profile->corners == CC_CORNERS_CLOSED && cc_is_foreign(mover, to))
        return CC_RULE_CORNER_LAND;

    if (profile->corners == CC_CORNERS_PASS && cc_is_foreign(mover, to))
        return CC_RULE_CORNER_REST;

    if ((profile->stays_in_goal || profile->never_leaves_goal) && cc_leaves_goal(mover, from, to))
        return CC_RULE_GOAL_LEAVE;

    return CC_RULE_NONE;
}
