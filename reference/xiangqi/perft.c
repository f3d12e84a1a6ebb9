/* The jobs that go to the fast move generator, where it takes the position. */
#include "fast.h"
#include <qiref/xiangqi.h>

uint64_t xq_perft(const XqProfile *profile, const XqPosition *position, int depth)
{
    if (depth <= 0)
        return 1;

    uint64_t nodes = 0;
    if (xq_fast_perft(profile, position, depth, &nodes))
        return nodes;

    XqMoveList list;
    xq_legal_moves(profile, position, &list);
    if (depth == 1)
        return (uint64_t)list.count;

    for (int i = 0; i < list.count; i++) {
        XqPosition after = *position;
        xq_position_play(&after, list.moves[i]);
        nodes += xq_perft(profile, &after, depth - 1);
    }
    return nodes;
}

void xq_legal_moves_fast(const XqProfile *profile, const XqPosition *position, XqMoveList *list)
{
    if (!xq_fast_moves(profile, position, list))
        xq_legal_moves(profile, position, list);
}
