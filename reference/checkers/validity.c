/* Whether a position could occur. */
#include "corner.h"
#include "outcome.h"

/* With fifteen marbles, neighbouring corners share a hole.
 * Decides: position.seats */
static bool has_shared_start(const CcProfile *profile, const CcPlayers *seats)
{
    for (int hole = 0; hole < CC_HOLES; hole++) {
        int starters = 0;
        for (int seat = 0; seat < seats->count; seat++)
            starters += cc_is_in_corner(profile, seats->corners[seat], hole);
        if (starters > 1)
            return true;
    }
    return false;
}

/* A corner's worth of marbles for each seat, and none for a corner that has no player.
 * Decides: position.army */
static bool has_possible_armies(const CcProfile *profile, const CcPosition *position)
{
    for (int player = 1; player <= CC_CORNERS; player++) {
        int marbles = 0;
        for (int hole = 0; hole < CC_HOLES; hole++)
            marbles += position->board.owners[hole] == player;
        if (marbles != (cc_is_among(&position->seats, player) ? cc_army_size(profile) : 0))
            return false;
    }
    return true;
}

/* Decides: position.corner */
static bool has_marble_in_foreign_corner(const CcProfile *profile, const CcPosition *position)
{
    for (int hole = 0; hole < CC_HOLES; hole++) {
        CcMover owner = {profile, position->board, position->board.owners[hole], &position->seats};
        if (owner.player != CC_NOBODY && cc_is_foreign(&owner, hole))
            return true;
    }
    return false;
}

CcRule cc_position_refusal(const CcProfile *profile, const CcPosition *position)
{
    if (position->seats.count == 5 || has_shared_start(profile, &position->seats))
        return CC_RULE_POSITION_SEATS;

    if (!has_possible_armies(profile, position))
        return CC_RULE_POSITION_ARMY;

    if (profile->corners != CC_CORNERS_OPEN && has_marble_in_foreign_corner(profile, position))
        return CC_RULE_POSITION_CORNER;

    CcOutcome outcome = cc_position_outcome(profile, position);
    if (outcome.winner == CC_NOBODY && cc_is_among(&outcome.ranks, position->turn))
        return CC_RULE_POSITION_TURN;

    return CC_RULE_NONE;
}
