/* Moves with the way that they take. */
#include "hop.h"
#include "marble.h"

CcPath cc_path_of(CcMove move)
{
    return (CcPath){move.from == CC_NO_HOLE ? 0 : 2, {move.from, move.to}};
}

CcMove cc_ends_of(const CcPath *path)
{
    if (path->count == 0)
        return (CcMove){CC_NO_HOLE, CC_NO_HOLE};
    return (CcMove){path->holes[0], path->holes[path->count - 1]};
}

/* The search runs breadth first from the end, so that following it from the start is in order. */
CcPath cc_find_path(const CcProfile *profile, const CcPosition *position, CcMove move)
{
    if (move.from == CC_NO_HOLE)
        return cc_path_of(move);
    CcMover mover = cc_lift(profile, position, move.from);
    int16_t onward[CC_HOLES];
    int16_t queue[CC_HOLES] = {move.to};
    bool is_met[CC_HOLES] = {false};
    is_met[move.to] = true;
    for (int next = 0, count = 1; next < count; next++) {
        for (int hole = 0; hole < CC_HOLES; hole++) {
            if (is_met[hole] || !cc_is_hop_shaped(hole, queue[next]) ||
                cc_hop_refusal(&mover, hole, queue[next]) != CC_RULE_NONE)
                continue;
            is_met[hole] = true;
            onward[hole] = queue[next];
            queue[count++] = (int16_t)hole;
        }
    }
    if (!is_met[move.from] || move.from == move.to)
        return cc_path_of(move);
    CcPath path = {1, {move.from}};
    for (int hole = move.from; hole != move.to; hole = onward[hole])
        path.holes[path.count++] = onward[hole];
    return path;
}
