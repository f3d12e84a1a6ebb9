/* Whether a position could occur. */
#include "corner.h"
#include "outcome.h"

/* Ten marbles for each seat, and none for a corner that has no player.
 * Decides: position.army */
static bool has_possible_armies(const CcPosition *position)
{
    for (int player = 1; player <= CC_CORNERS; player++) {
        int marbles = 0;
        for (int hole = 0; hole < CC_HOLES; hole++)
            marbles += position->board.owners[hole] == player;
        if (marbles != (cc_is_among(&position->seats, player) ? CC_MARBLES : 0))
            return false;
    }
    return true;
}

/* Decides: position.corner */
static bool has_marble_in_foreign_corner(const CcBoard *board)
{
    for (int hole = 0; hole < CC_HOLES; hole++) {
        if (cc_is_occupied(board, hole) && cc_is_foreign(board->owners[hole], hole))
            return true;
    }
    return false;
}

CcRule cc_position_refusal(const CcProfile *profile, const CcPosition *position)
{
    if (position->seats.count == 5)
        return CC_RULE_POSITION_SEATS;

    if (!has_possible_armies(position))
        return CC_RULE_POSITION_ARMY;

    if (profile->corners != CC_CORNERS_OPEN && has_marble_in_foreign_corner(&position->board))
        return CC_RULE_POSITION_CORNER;

    CcOutcome outcome = cc_position_outcome(profile, position);
    if (outcome.winner == CC_NOBODY && cc_is_among(&outcome.ranks, position->turn))
        return CC_RULE_POSITION_TURN;

    return CC_RULE_NONE;
}
