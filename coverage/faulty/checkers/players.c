/* Who has finished, who has won, and whose turn comes next. */
#include "players.h"

#include "faults.h"

static bool is_tip(int cell)
{
    int neighbours = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        neighbours += is_hole(cell + OFFSETS[direction]);
    return neighbours == 2;
}

/* The rule by which the player's goal counts as reached, or NULL. */
static const char *finishing_rule(const Board *board, int player)
{
    int goal = fault(WRONG_GOAL_FOR_CORNER_2) && player == 2 ? 6 : opposite(player);
    int army = fault(FIFTEEN_WINS_WITH_TEN) ? SMALL_ARMY : star.army;
    int own = 0;
    int taken = 0;
    for (int i = 0; i < army; i++) {
        int cell = star.corner_cells[goal][i];
        own += board->cells[cell] == player || (fault(GOAL_TIP_UNCHECKED) && is_tip(cell));
        taken += board->cells[cell] != EMPTY;
    }
    if (fault(CORNER_4_NEVER_WINS) && player == 4)
        return NULL;
    if (own >= (fault(WIN_WITH_NINE) ? army - 1 : army))
        return "end.win";
    bool filled_wins =
        (board->options.filled_wins && !fault(FILLED_IGNORED)) || fault(WIN_ALWAYS_FILLED);
    return filled_wins && taken == army && (own > 0 || fault(FILLED_WITHOUT_OWN_MARBLE))
               ? "end.filled"
               : NULL;
}

bool has_finished(const Board *board, int player)
{
    for (int i = 0; i < board->finished_count; i++)
        if (board->finished[i] == player)
            return true;
    return false;
}

void note_finishers(Board *board, int mover)
{
    for (int seat = 0; seat < board->seat_count; seat++) {
        int player = board->seats[seat];
        if (has_finished(board, player) || !finishing_rule(board, player) ||
            (fault(FILLED_CHECKED_FOR_MOVER) && mover != 0 && mover != player))
            continue;
        board->finished[board->finished_count++] = player;
        for (int i = 0; fault(FINISHED_MARBLES_REMOVED) && mover != 0 && i < star.army; i++)
            board->cells[star.corner_cells[opposite(player)][i]] = EMPTY;
    }
}

static Result result_by_finishing(const Board *board)
{
    if (board->finished_count == 0)
        return (Result){0, NULL};
    if (!board->options.plays_on || board->seat_count == 2 || fault(FINISH_ALL_IGNORED))
        return (Result){board->finished[0], finishing_rule(board, board->finished[0])};
    if (board->seat_count - board->finished_count > (fault(LAST_PLAYER_PLAYS_ON) ? 0 : 1))
        return (Result){0, NULL};
    return (Result){board->finished[fault(LAST_FINISHER_WINS) ? board->finished_count - 1 : 0],
                    "end.ranks"};
}

static bool is_out_of_turns(const Board *board)
{
    int limit = board->options.turn_limit;
    int counted = board->turns_played / (fault(TURN_LIMIT_COUNTS_ROUNDS) ? board->seat_count : 1);
    return limit != 0 && !fault(TURN_LIMIT_IGNORED) &&
           counted >= limit + fault(TURN_LIMIT_LATE) - fault(TURN_LIMIT_EARLY);
}

Result result_of(const Board *board)
{
    Result result = result_by_finishing(board);
    if (is_out_of_turns(board) && (result.winner == 0 || fault(TURN_LIMIT_BEATS_WIN)))
        return (Result){DRAW, "end.turn-limit"};
    return result;
}

int next_seat(const Board *board, int player)
{
    if (fault(TURN_ALWAYS_CLOCKWISE)) {
        do
            player = player % CORNERS + 1;
        while (seat_of(board, player) < 0);
        return player;
    }
    return board->seats[(seat_of(board, player) + 1) %
                        (fault(TURN_BETWEEN_TWO_SEATS) ? 2 : board->seat_count)];
}

void pass_turn(Board *board)
{
    int skips =
        board->options.plays_on && !fault(FINISHED_PLAYER_MOVES) ? board->seat_count - 1 : 0;
    if (fault(ONE_FINISHED_PLAYER_SKIPPED))
        skips = 1;
    board->turn = next_seat(board, board->turn);
    for (; skips > 0 && has_finished(board, board->turn); skips--)
        board->turn = next_seat(board, board->turn);
}
