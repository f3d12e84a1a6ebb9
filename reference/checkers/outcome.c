#include "outcome.h"

/* Decides: end.win end.filled */
static int count_in_goal(const CcProfile *profile, const CcBoard *board, int player, int owner)
{
    int count = 0;
    for (int hole = 0; hole < CC_HOLES; hole++)
        count += board->owners[hole] == owner && cc_is_in_corner(profile, cc_goal_of(player), hole);
    return count;
}

/* The rule by which the player has finished, or CC_RULE_NONE. */
static CcRule finish_of(const CcProfile *profile, const CcBoard *board, int player)
{
    int own = count_in_goal(profile, board, player, player);
    if (own == cc_army_size(profile))
        return CC_RULE_END_WIN;

    if (profile->filled_wins && own != 0 && count_in_goal(profile, board, player, CC_NOBODY) == 0)
        return CC_RULE_END_FILLED;

    return CC_RULE_NONE;
}

/* Decides: end.ranks */
CcPlayers cc_finishers(const CcProfile *profile, const CcPosition *position)
{
    CcPlayers finishers = position->finishers;
    for (int seat = 0; seat < position->seats.count; seat++) {
        uint8_t player = position->seats.corners[seat];
        if (!cc_is_among(&finishers, player) &&
            finish_of(profile, &position->board, player) != CC_RULE_NONE)
            finishers.corners[finishers.count++] = player;
    }
    return finishers;
}

/* The first to finish wins. Under finish=all the game goes on until only one player has not. */
static CcOutcome outcome_on_board(const CcProfile *profile, const CcPosition *position)
{
    /* Decides: end.ranks */
    CcPlayers ranks = cc_finishers(profile, position);
    if (profile->plays_on && position->seats.count - ranks.count >= 2)
        return (CcOutcome){CC_NOBODY, CC_RULE_NONE, ranks};
    if (profile->plays_on && position->seats.count != 2)
        return (CcOutcome){ranks.corners[0], CC_RULE_END_RANKS, ranks};

    /* Decides: end.win */
    if (ranks.count == 0)
        return (CcOutcome){CC_NOBODY, CC_RULE_NONE, ranks};
    int winner = ranks.corners[0];
    return (CcOutcome){winner, finish_of(profile, &position->board, winner), ranks};
}

/* A game that its last turn has not decided is drawn. */
CcOutcome cc_position_outcome(const CcProfile *profile, const CcPosition *position)
{
    /* Decides: end.turn-limit */
    CcOutcome outcome = outcome_on_board(profile, position);
    bool is_out_of_turns =
        profile->turn_limit != 0 && position->turns_played >= profile->turn_limit;
    if (outcome.winner == CC_NOBODY && is_out_of_turns)
        outcome.reason = CC_RULE_END_TURN_LIMIT;
    return outcome;
}
