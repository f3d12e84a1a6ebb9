#include "step.h"

#include "corner.h"

/* A marble steps to one of the six adjacent holes.
 * Decides: step.adjacent */
bool cc_is_step(int from, int to)
{
    return cc_distance(from, to) == 1;
}

/* A step and a hop land alike: in an empty hole that is not closed to the mover. */
CcRule cc_landing_refusal(const CcMover *mover, int hole)
{
    if (mover->profile->corners == CC_CORNERS_CLOSED && cc_is_foreign(mover, hole))
        return CC_RULE_CORNER_LAND;

    if (cc_is_occupied(&mover->board, hole))
        return CC_RULE_MOVE_OCCUPIED;

    return CC_RULE_NONE;
}
