/* Counting sequences of legal moves. */
#include <qiref/checkers.h>

uint64_t cc_perft_plain(const CcProfile *profile, const CcPosition *position, int depth)
{
    if (depth <= 0)
        return 1;

    CcMoveList list;
    cc_legal_moves(profile, position, &list);
    if (depth == 1)
        return (uint64_t)list.count;
    uint64_t nodes = 0;
    for (int i = 0; i < list.count; i++) {
        CcPosition after = *position;
        cc_position_play(profile, &after, list.moves[i]);
        nodes += cc_perft_plain(profile, &after, depth - 1);
    }
    return nodes;
}
