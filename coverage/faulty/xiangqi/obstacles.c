/* The horse's leg and the cannon's screen. */
#include "obstacles.h"

#include "faults.h"

static bool leg_is_ignored(const Board *board, Point horse, Point jump)
{
    bool captures = piece_at(board, shifted(horse, jump, 1)) != EMPTY;
    return fault(HORSE_IGNORES_LEG) || (fault(HORSE_IGNORES_LEG_CAPTURING) && captures) ||
           (fault(HORSE_IGNORES_LEG_SIDEWAYS) && abs(jump.x) == 2) ||
           (fault(BLACK_HORSE_IGNORES_LEG) && side_at(board, horse) == BLACK);
}

bool horse_is_blocked(const Board *board, Point horse, Point jump)
{
    if (leg_is_ignored(board, horse, jump))
        return false;

    Point long_side = {jump.x / 2, jump.y / 2};
    Point short_side = {jump.x % 2, jump.y % 2};
    if (fault(HORSE_BLOCKED_ON_SHORT_SIDE) && piece_at(board, shifted(horse, short_side, 1)))
        return true;

    Point leg = shifted(horse, long_side, 1);
    if (fault(HORSE_LEG_DIAGONAL))
        leg = shifted(leg, short_side, 1);
    if (fault(HORSE_LEG_OWN_ONLY) && side_at(board, leg) != side_at(board, horse))
        return false;
    if (fault(HORSE_JUMPS_PAWNS) && kind_at(board, leg) == PAWN)
        return false;
    return piece_at(board, leg) != EMPTY;
}

bool cannon_has_screen(int side, int count, int screen)
{
    if (fault(CANNON_SCREEN_OWN_ONLY) && screen * side < 0)
        return false;
    if (fault(CANNON_IS_NO_SCREEN) && abs(screen) == CANNON)
        return false;
    return count == 1 || (fault(CANNON_JUMPS_TWO_SCREENS) && count == 2);
}
