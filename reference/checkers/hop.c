#include "hop.h"

#include "corner.h"
#include "step.h"

/* Decides: hop.line */
bool cc_is_hop_shaped(int from, int to)
{
    CcPoint line = cc_offset_between(from, to);
    bool is_straight = line.q == 0 || line.r == 0 || line.q == -line.r;
    return is_straight && from != to && cc_distance(from, to) % 2 == 0;
}

/* A marble hops in a straight line over one other, of any colour, and lands as far behind it. That
 * one is adjacent, or with long jumps at the middle of an otherwise empty line. */
CcRule cc_hop_refusal(const CcMover *mover, int from, int to)
{
    int length = cc_distance(from, to);
    if (!cc_is_occupied(&mover->board, cc_hole_along(from, to, length / 2)))
        return CC_RULE_HOP_OVER;

    if (length != 2 && !mover->profile->long_jumps)
        return CC_RULE_HOP_ADJACENT;

    for (int n = 1; n < length; n++) {
        if (n != length / 2 && cc_is_occupied(&mover->board, cc_hole_along(from, to, n)))
            return CC_RULE_HOP_LONG;
    }

    if (mover->profile->never_leaves_goal && cc_leaves_goal(mover, from, to))
        return CC_RULE_GOAL_CHAIN;

    return cc_landing_refusal(mover, to);
}
