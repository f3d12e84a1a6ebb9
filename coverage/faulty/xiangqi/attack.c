/* The attack test. */
#include "attack.h"

#include "faults.h"
#include "obstacles.h"
#include "pieces.h"

static bool rook_is_missed(Point rook)
{
    return fault(CHECK_MISSES_ROOK_ON_FILE_A) && rook.x == 0;
}

static bool cannon_is_missed(int enemy, Point step)
{
    return (fault(CHECK_MISSES_CANNON_ON_RANK) && step.y == 0) ||
           (fault(CHECK_MISSES_RED_CANNON) && enemy == RED);
}

static Point remembered_general(const Board *board, int side)
{
    Point general = find_general(board, side);
    return same_point(general, board->refused_step.from) ? board->refused_step.to : general;
}

static bool attacked_along(const Board *board, Point general, int enemy, Point step)
{
    int passed = 0;
    int screen = EMPTY;
    for (Point p = shifted(general, step, 1); on_board(p); p = shifted(p, step, 1)) {
        int piece = piece_at(board, p);
        if (piece == EMPTY)
            continue;
        if (piece == enemy * ROOK && passed == 0 && !rook_is_missed(p))
            return true;
        if (piece == enemy * CANNON && cannon_has_screen(enemy, passed, screen) &&
            !cannon_is_missed(enemy, step))
            return true;
        if (piece == enemy * CANNON && passed == 0 && fault(CANNON_ATTACKS_WITHOUT_SCREEN))
            return true;
        passed++;
        screen = piece;
    }
    return false;
}

static bool attacked_by_horse(const Board *board, Point general, int enemy, Point jump)
{
    Point horse = shifted(general, jump, -1);
    if (piece_at(board, horse) != enemy * HORSE)
        return false;
    if (fault(CHECK_MISSES_WIDE_HORSE) && abs(jump.x) == 2)
        return false;
    if (fault(CHECK_LEG_BESIDE_GENERAL))
        return piece_at(board, (Point){general.x - jump.x / 2, general.y - jump.y / 2}) == EMPTY;
    return fault(CHECK_IGNORES_LEG) || !horse_is_blocked(board, horse, jump);
}

static bool attacked_by_pawn(const Board *board, Point general, int enemy, Point step)
{
    Point pawn = shifted(general, step, -1);
    if (piece_at(board, pawn) != enemy * PAWN)
        return false;
    if (step.y == 0)
        return across_river(enemy, pawn) && !fault(CHECK_MISSES_SIDE_PAWN);
    return step.y == enemy || fault(CHECK_BY_PAWN_FROM_BEHIND);
}

/* The general, advisors and elephants can reach only a general that was set up in their half. */
static bool attacked_by_defender(const Board *board, Point general, int enemy)
{
    for (int i = 0; i < FILES * RANKS; i++) {
        Point p = {i % FILES, i / FILES};
        if (side_at(board, p) == enemy && kind_at(board, p) <= ELEPHANT &&
            !piece_refusal(board, (Move){p, general}))
            return true;
    }
    return false;
}

bool in_check(const Board *board, int side)
{
    Point general = remembered_general(board, side);
    if (!on_board(general))
        return false;
    for (int i = 0; i < 4; i++)
        if (attacked_along(board, general, -side, STRAIGHT[i]) ||
            attacked_by_pawn(board, general, -side, STRAIGHT[i]))
            return true;
    for (int i = 0; i < 8; i++)
        if (attacked_by_horse(board, general, -side, HORSE_JUMPS[i]))
            return true;
    if (across_river(side, general) && attacked_by_defender(board, general, -side))
        return true;
    return board->facing == FACING_CAPTURE && generals_face(board);
}

bool generals_face(const Board *board)
{
    Point red = remembered_general(board, RED);
    Point black = remembered_general(board, BLACK);
    if (!on_board(red) || red.x != black.x || red.y == black.y ||
        (fault(FACING_ONLY_ON_FILE_E) && red.x != 4))
        return false;
    if (fault(FACING_SHIELDED_FROM_BEHIND))
        return count_on_file(board, red.x, -1, RANKS) == 2;

    Point step = {0, red.y < black.y ? 1 : -1};
    for (Point p = shifted(red, step, 1); p.y != black.y; p = shifted(p, step, 1)) {
        int kind = kind_at(board, p);
        if (kind != EMPTY && !(fault(FACING_SEES_THROUGH_PAWNS) && kind == PAWN))
            return false;
    }
    return true;
}
