#include "chain.h"

#include "hop.h"

/* A marble may go on hopping, in any direction, and may stop after any hop.
 * Decides: hop.chain */
static void hop_on(const CcMover *mover, int from, CcChains *chains)
{
    chains->reaches[from] = true;
    for (int direction = 0; direction < CC_DIRECTIONS; direction++) {
        int to = cc_hole_toward(from, direction, 2);
        for (; to != CC_NO_HOLE; to = cc_hole_toward(to, direction, 2)) {
            if (!chains->reaches[to] && cc_hop_refusal(mover, from, to) == CC_RULE_NONE)
                hop_on(mover, to, chains);
        }
    }
}

CcChains cc_chains_from(const CcMover *mover, int start)
{
    CcChains chains = {{false}};
    hop_on(mover, start, &chains);
    return chains;
}

/* Decides: hop.chain */
static bool reaches_under(const CcProfile *profile, CcMover mover, int from, int to)
{
    mover.profile = profile;
    return cc_chains_from(&mover, from).reaches[to];
}

/* Where no chain leads, the reason is a closed corner if opening the corners would give a chain, or
 * the goal if opening that as well would. Otherwise it is the single hop's own, if the move has
 * that shape, or else hop.chain. */
CcRule cc_chain_refusal(const CcMover *mover, int from, int to)
{
    /* Decides: hop.chain */
    if (cc_chains_from(mover, from).reaches[to])
        return CC_RULE_NONE;

    CcProfile opened = *mover->profile;
    opened.corners = CC_CORNERS_OPEN;
    CcProfile freed = opened;
    freed.never_leaves_goal = false;
    bool is_barred = reaches_under(&freed, *mover, from, to);
    if (!is_barred && cc_is_hop_shaped(from, to))
        return cc_hop_refusal(mover, from, to);

    CcRule bar =
        reaches_under(&opened, *mover, from, to) ? CC_RULE_CORNER_LAND : CC_RULE_GOAL_CHAIN;
    return is_barred ? bar : CC_RULE_HOP_CHAIN;
}

CcRule cc_landings_refusal(const CcMover *mover, const CcPath *path)
{
    for (int i = 1; i < path->count; i++) {
        CcRule broken = cc_hop_refusal(mover, path->holes[i - 1], path->holes[i]);
        if (broken != CC_RULE_NONE)
            return broken;
    }
    return CC_RULE_NONE;
}
