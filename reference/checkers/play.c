/* What a move does to the board and the turn. */
#include "play.h"

#include "outcome.h"

/* Decides: turn.order */
static int seated_after(const CcPlayers *seats, int player, int places)
{
    return seats->corners[(cc_place_of(seats, player) + places) % seats->count];
}

/* The nearest in the order of the seats. Under finish=all those who have finished are passed over.
 * Decides: turn.finished */
int cc_next_player(const CcProfile *profile, const CcPosition *position)
{
    int next = position->turn;
    for (int places = position->seats.count - 1; places > 0; places--) {
        int player = seated_after(&position->seats, position->turn, places);
        if (!profile->plays_on || !cc_is_among(&position->finishers, player))
            next = player;
    }
    return next;
}

/* Nothing is ever captured.
 * Decides: history.play history.undo */
static void move_marble(CcBoard *board, int from, int to)
{
    if (from == CC_NO_HOLE)
        return;
    board->owners[to] = board->owners[from];
    board->owners[from] = CC_NOBODY;
}

void cc_position_play(const CcProfile *profile, CcPosition *position, CcMove move)
{
    /* Those who had finished rank above one who finishes now.
     * Decides: end.ranks */
    position->finishers = cc_finishers(profile, position);

    /* Decides: history.play */
    move_marble(&position->board, move.from, move.to);

    /* Decides: turn.finished */
    position->finishers = cc_finishers(profile, position);
    position->turn = cc_next_player(profile, position);

    /* Decides: end.turn-limit */
    position->turns_played++;
}

/* Decides: history.undo */
void cc_take_back(CcPosition *position, CcMove move, int player)
{
    move_marble(&position->board, move.to, move.from);
    position->turn = player;
    position->turns_played--;
}
