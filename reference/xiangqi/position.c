/* Playing on a position, with its counters kept. */
#include "play.h"

XqPiece xq_position_play(XqPosition *position, XqMove move)
{
    position->move_number += position->turn == XQ_BLACK;
    XqPiece taken = xq_make_move(position, move);
    position->quiet_plies = taken.kind == XQ_EMPTY ? position->quiet_plies + 1 : 0;
    return taken;
}
