/* Counting sequences of legal moves. */
#include "fast.h"

uint64_t cc_perft(const CcProfile *profile, const CcPosition *position, int depth)
{
    if (depth <= 0)
        return 1;
    if (cc_fast_can_count(profile, position))
        return cc_fast_perft(profile, position, depth);

    CcMoveList list;
    cc_legal_moves(profile, position, &list);
    if (depth == 1)
        return (uint64_t)list.count;
    uint64_t nodes = 0;
    for (int i = 0; i < list.count; i++) {
        CcPosition after = *position;
        cc_position_play(profile, &after, list.moves[i]);
        nodes += cc_perft(profile, &after, depth - 1);
    }
    return nodes;
}
