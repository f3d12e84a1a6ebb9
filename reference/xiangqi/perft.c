/* Counting sequences of legal moves. */
#include <qiref/xiangqi.h>

uint64_t xq_perft_plain(const XqProfile *profile, const XqPosition *position, int depth)
{
    if (depth <= 0)
        return 1;

    XqMoveList list;
    xq_legal_moves(profile, position, &list);
    if (depth == 1)
        return (uint64_t)list.count;

    uint64_t nodes = 0;
    for (int i = 0; i < list.count; i++) {
        XqPosition after = *position;
        xq_position_play(&after, list.moves[i]);
        nodes += xq_perft_plain(profile, &after, depth - 1);
    }
    return nodes;
}
