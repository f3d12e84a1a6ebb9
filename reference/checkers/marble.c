#include "marble.h"

#include "chain.h"
#include "corner.h"
#include "shape.h"
#include "step.h"

/* Decides: hop.long */
CcMover cc_lift(const CcProfile *profile, const CcPosition *position, int from)
{
    CcMover mover = {profile, position->board, position->turn, &position->seats};
    mover.board.owners[from] = CC_NOBODY;
    return mover;
}

/* A marble makes one step, or a chain of one or more hops. */
CcRule cc_marble_refusal(const CcMover *mover, const CcPath *path)
{
    CcMove move = cc_ends_of(path);
    CcRule broken = cc_shape_refusal(mover, path);
    if (broken == CC_RULE_NONE)
        broken = cc_area_refusal(mover, move.from, move.to);
    if (broken != CC_RULE_NONE)
        return broken;

    if (path->count != 2)
        return cc_landings_refusal(mover, path);
    if (cc_is_step(move.from, move.to) || cc_is_occupied(&mover->board, move.to))
        return cc_landing_refusal(mover, move.to);
    return cc_chain_refusal(mover, move.from, move.to);
}

/* Decides: move.list */
static void add_moves_from(const CcMover *mover, int from, CcMoveList *list)
{
    CcChains chains = cc_chains_from(mover, from);
    for (int to = 0; to < CC_HOLES; to++) {
        bool steps = cc_is_step(from, to) && cc_landing_refusal(mover, to) == CC_RULE_NONE;
        bool hops = chains.reaches[to] && to != from;
        if ((steps || hops) && cc_area_refusal(mover, from, to) == CC_RULE_NONE)
            list->moves[list->count++] = (CcMove){(int16_t)from, (int16_t)to};
    }
}

/* Decides: move.list */
void cc_marble_moves(const CcProfile *profile, const CcPosition *position, CcMoveList *list)
{
    list->count = 0;
    for (int from = 0; from < CC_HOLES; from++) {
        if (position->board.owners[from] != position->turn)
            continue;
        CcMover mover = cc_lift(profile, position, from);
        add_moves_from(&mover, from, list);
    }
}
