#include "facing.h"

/* Decides: general.facing */
bool xq_are_facing_generals(const XqBoard *board, XqPoint one, XqPoint other)
{
    return xq_piece_at(board, one).kind == XQ_GENERAL &&
           xq_piece_at(board, other).kind == XQ_GENERAL && one.file == other.file &&
           one.rank != other.rank && xq_pieces_between(board, one, other) == 0;
}

/* Decides: general.facing */
bool xq_has_forbidden_facing(const XqProfile *profile, const XqBoard *board)
{
    XqPoint red;
    XqPoint black;
    return xq_facing_option(profile) == XQ_FACING_FORBIDDEN &&
           xq_find_general(board, XQ_RED, &red) && xq_find_general(board, XQ_BLACK, &black) &&
           xq_are_facing_generals(board, red, black);
}
