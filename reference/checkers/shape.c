#include "shape.h"

#include "chain.h"
#include "hop.h"
#include "step.h"

/* Whether a step from `end` to an empty hole leads to a chain that reaches `other_end`. A hop can
 * be made backward too, once it may leave the goal, so this serves for a step at either end.
 * Decides: step.alone */
static bool steps_into_chain(const CcMover *mover, int end, int other_end)
{
    CcProfile reversible = *mover->profile;
    reversible.never_leaves_goal = false;
    CcChains chains = cc_chains_from(
        &(CcMover){&reversible, mover->board, mover->player, mover->seats}, other_end);
    for (int hole = 0; hole < CC_HOLES; hole++) {
        if (chains.reaches[hole] && cc_is_step(end, hole))
            return true;
    }
    return false;
}

/* Every hop changes both coordinates by an even number, so any other move must be a step. */
static CcRule ends_refusal(const CcMover *mover, int from, int to)
{
    /* Decides: step.adjacent */
    if (cc_is_step(from, to))
        return CC_RULE_NONE;

    /* Decides: hop.line */
    CcPoint offset = cc_offset_between(from, to);
    if (offset.q % 2 == 0 && offset.r % 2 == 0)
        return CC_RULE_NONE;

    if (steps_into_chain(mover, from, to) || steps_into_chain(mover, to, from))
        return CC_RULE_STEP_ALONE;
    return cc_distance(from, to) == 2 ? CC_RULE_HOP_LINE : CC_RULE_STEP_ADJACENT;
}

CcRule cc_shape_refusal(const CcMover *mover, const CcPath *path)
{
    CcMove ends = cc_ends_of(path);
    if (ends.from == ends.to)
        return CC_RULE_MOVE_RETURN;

    if (path->count == 2)
        return ends_refusal(mover, ends.from, ends.to);

    /* Decides: step.alone */
    for (int i = 1; i < path->count; i++) {
        if (cc_is_step(path->holes[i - 1], path->holes[i]))
            return CC_RULE_STEP_ALONE;
    }

    for (int i = 1; i < path->count; i++) {
        if (!cc_is_hop_shaped(path->holes[i - 1], path->holes[i]))
            return CC_RULE_HOP_LINE;
    }

    return CC_RULE_NONE;
}
