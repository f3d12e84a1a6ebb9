/* Whether a position could occur. */
#include "validity.h"

#include "faults.h"
#include "players.h"

static bool is_army_right(const Board *board, int player)
{
    int marbles = 0;
    for (int hole = 0; hole < HOLES; hole++)
        marbles += board->cells[star.cell_of[hole]] == player;
    if (seat_of(board, player) < 0)
        return marbles == 0 || fault(UNSEATED_MARBLES_VALID);
    return marbles == star.army || (fault(SHORT_ARMY_VALID) && marbles < star.army);
}

bool is_valid(const Board *board)
{
    if (board->seat_count == 5 && !fault(FIVE_SEATS_VALID))
        return false;
    bool needs_room = star.army == LARGE_ARMY && !fault(FIFTEEN_NEIGHBOURS_VALID);
    for (int seat = 0; needs_room && seat < board->seat_count; seat++)
        if (seat_of(board, board->seats[seat] % CORNERS + 1) >= 0)
            return false;
    for (int player = 1; player <= CORNERS; player++)
        if (!is_army_right(board, player))
            return false;
    bool bars_corners = board->options.no_resting && !fault(FOREIGN_CORNER_VALID);
    for (int cell = 0; bars_corners && cell < CELLS; cell++)
        if (board->cells[cell] != EMPTY && is_foreign(board, board->cells[cell], cell))
            return false;
    return result_of(board).winner != 0 || !has_finished(board, board->turn) ||
           fault(FINISHED_TURN_VALID);
}
