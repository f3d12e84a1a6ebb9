/* Whether a position could occur. */
#include "validity.h"

#include "attack.h"
#include "faults.h"

#include <ctype.h>
#include <string.h>

static bool army_is_valid(const Board *board, int side)
{
    static const int MOST[KINDS] = {FILES * RANKS, 1, 2, 2, 2, 2, 2, 5};
    int counts[KINDS] = {0};
    for (int i = 0; i < FILES * RANKS; i++) {
        Point p = {i % FILES, i / FILES};
        if (side_at(board, p) == side)
            counts[kind_at(board, p)]++;
    }
    for (int kind = GENERAL; kind < KINDS; kind++)
        if (counts[kind] > MOST[kind] && !(fault(VALID_WITH_SIX_PAWNS) && kind == PAWN))
            return false;
    return counts[GENERAL] == 1 || fault(VALID_WITHOUT_GENERAL);
}

static bool elephant_can_reach(int side, Point p)
{
    int rank = own_rank(side, p);
    bool on_its_grid = rank % 2 == 0 && (p.x + rank) % 4 == 2;
    return !across_river(side, p) && (on_its_grid || fault(VALID_ELEPHANT_ANYWHERE));
}

static bool pawn_can_reach(const Board *board, int side, Point p)
{
    if (across_river(side, p))
        return true;
    bool doubled = piece_at(board, (Point){p.x, p.y - side}) == side * PAWN;
    return own_rank(side, p) >= 3 && p.x % 2 == 0 && (!doubled || fault(VALID_DOUBLED_PAWNS));
}

static bool point_is_valid(const Board *board, Point p)
{
    int side = side_at(board, p);
    switch (kind_at(board, p)) {
    case GENERAL:
        return in_palace(side, p);
    case ADVISOR:
        return in_palace(side, p) && (p.x + own_rank(side, p)) % 2 == 1;
    case ELEPHANT:
        return elephant_can_reach(side, p);
    case PAWN:
        return pawn_can_reach(board, side, p);
    default:
        return true;
    }
}

bool is_valid(const Board *board)
{
    if (!army_is_valid(board, RED) || !army_is_valid(board, BLACK))
        return false;
    for (int i = 0; i < FILES * RANKS; i++)
        if (!point_is_valid(board, (Point){i % FILES, i / FILES}))
            return false;
    if (board->facing == FACING_FORBIDDEN && !fault(VALID_FACING) && generals_face(board))
        return false;
    if (fault(INVALID_WHEN_IN_CHECK) && in_check(board, board->turn))
        return false;
    return !board->must_answer_check || fault(VALID_WAITING_SIDE_IN_CHECK) ||
           !in_check(board, -board->turn);
}

bool passes_syntax_check(const Dialect *dialect, const char *fen)
{
    int ranks = 0;
    for (bool is_last = false; !is_last; ranks++, fen += *fen != '\0') {
        int points = 0;
        for (; strchr("/ ", *fen) == NULL; fen++) {
            const bool is_gap = *fen >= '1' && *fen <= '9';
            if (!is_gap && !strchr(dialect->letters, toupper((unsigned char)*fen)) &&
                !fault(SYNTAX_ANY_LETTER))
                return false;
            points += is_gap ? *fen - '0' : 1;
        }
        is_last = *fen != '/';
        if (is_last && fault(SYNTAX_LAST_RANK_UNCHECKED))
            continue;
        if ((points < FILES && !fault(SYNTAX_SHORT_RANK)) ||
            (points > FILES && !fault(SYNTAX_LONG_RANK)))
            return false;
    }
    return (ranks == RANKS || fault(SYNTAX_RANKS_NOT_COUNTED)) &&
           (*fen == dialect->red || *fen == 'b' || fault(SYNTAX_ANY_SIDE));
}
