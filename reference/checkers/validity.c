/* Whether a position could occur. */
#include "corner.h"
#include "outcome.h"

/* Decides: position.seats */
static bool has_neighbours(const CcPlayers *seats)
{
    for (int seat = 0; seat < seats->count; seat++) {
        if (cc_is_among(seats, seats->corners[seat] % CC_CORNERS + 1))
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
    /* With fifteen marbles, neighbouring corners share a hole. */
    if (position->seats.count == 5 ||
        (profile->fifteen_marbles && has_neighbours(&position->seats)))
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
