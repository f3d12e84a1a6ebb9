/* A game as its players see it: moves listed, judged, played and taken back. */
#include "game.h"

#include "faults.h"
#include "marble.h"
#include "players.h"

enum {
    RUNAWAY_COUNT = 200000
};

static void keep_moved_marbles(const Game *last, Board *board)
{
    for (int i = 0; i < last->count; i++) {
        int cell = last->plies[i].move.to;
        if (cell != PASS && board->cells[cell] == EMPTY)
            board->cells[cell] = last->board.cells[cell];
    }
}

void game_begin(Game *game, const Board *board)
{
    Board fresh = *board;
    if (fault(BOARD_SHARED))
        keep_moved_marbles(game, &fresh);
    if (fault(OPENING_LACKS_MARBLE))
        fresh.cells[star.cell_of[114]] = EMPTY;
    game->board = fresh;
    game->count = 0;
    if (fault(FIRST_SEAT_ALWAYS_STARTS))
        game->board.turn = board->seats[0];
    note_finishers(&game->board, 0);
}

static bool is_over(const Board *board)
{
    return result_of(board).winner != 0;
}

static bool may_move(const Board *board, int cell)
{
    return board->cells[cell] == board->turn ||
           (fault(TURN_UNCHECKED) && board->cells[cell] != EMPTY);
}

static bool is_hopping(Move move)
{
    return move.from != PASS && !are_adjacent(move.from, move.to);
}

static void list_marble_moves(const Board *board, MoveList *list)
{
    bool is_hopped_to[CELLS] = {false};
    for (int hole = 0; hole < HOLES; hole++) {
        int from = star.cell_of[hole];
        if (!may_move(board, from))
            continue;
        Ends ends;
        find_ends(board, from, &ends);
        for (int i = 0; i < ends.count; i++) {
            Move move = {(short)from, (short)ends.cells[i]};
            if (fault(VISITED_HOLES_SHARED) && is_hopping(move)) {
                if (is_hopped_to[move.to])
                    continue;
                is_hopped_to[move.to] = true;
            }
            list->moves[list->count++] = move;
            if (fault(MOVE_LISTED_PER_PATH) && ends.is_met_twice[move.to])
                list->moves[list->count++] = move;
        }
    }
}

static bool may_pass(const MoveList *others)
{
    if (fault(PASS_ALWAYS_ALLOWED) || fault(PASS_NEVER_ALLOWED))
        return fault(PASS_ALWAYS_ALLOWED);
    for (int i = 0; i < others->count; i++)
        if (!fault(PASS_OVERLOOKS_HOPS) || !is_hopping(others->moves[i]))
            return false;
    return true;
}

void list_moves(const Board *board, MoveList *list)
{
    list->count = 0;
    if (is_over(board))
        return;
    list_marble_moves(board, list);
    if (may_pass(list))
        list->moves[list->count++] = (Move){PASS, PASS};
}

static Move ends_of(const Path *path)
{
    if (path->count == 0)
        return (Move){PASS, PASS};
    return (Move){(short)path->cells[0], (short)path->cells[path->count - 1]};
}

static bool reaches(const Board *board, Move move)
{
    Ends ends;
    find_ends(board, move.from, &ends);
    for (int i = 0; i < ends.count; i++)
        if (ends.cells[i] == move.to)
            return true;
    return false;
}

const char *refusal_of(const Board *board, const Path *path)
{
    Move move = ends_of(path);
    if (is_over(board))
        return "end.over";
    if (move.from == PASS) {
        MoveList list;
        list_moves(board, &list);
        return list.count > 0 && list.moves[list.count - 1].from == PASS ? NULL : "turn.pass";
    }
    if (!may_move(board, move.from))
        return "turn.order";
    if (!reaches(board, move))
        return move.from == move.to ? "move.return" : "";
    if (path->count > 2 && !fault(PATH_JUDGED_BY_ENDS) &&
        !is_chain(board, path->cells, path->count))
        return "";
    return NULL;
}

static void make_move(Board *board, Move move)
{
    if (move.from != PASS) {
        unsigned char marble = board->cells[move.from];
        int middle = (move.from + move.to) / 2;
        bool is_one_hop = are_adjacent(move.from, middle) && middle - move.from == move.to - middle;
        if (fault(HOP_CAPTURES) && is_one_hop && board->cells[middle] != marble)
            board->cells[middle] = EMPTY;
        if (!fault(MOVE_LEAVES_COPY) || is_one_hop || !is_hopping(move))
            board->cells[move.from] = EMPTY;
        board->cells[move.to] = marble;
    }
    board->turns_played += move.from != PASS || !fault(TURN_LIMIT_SKIPS_PASS);
    note_finishers(board, board->turn);
    if (!(fault(HOP_KEEPS_TURN) && is_hopping(move)) &&
        !(fault(PASS_KEEPS_TURN) && move.from == PASS))
        pass_turn(board);
}

static void spoil_refusal(Board *board, const Path *path)
{
    Move move = ends_of(path);
    if (is_hopping(move) && board->cells[move.from] == board->turn &&
        fault(REFUSED_CHAIN_LIFTS_MARBLE)) {
        board->cells[move.from] = EMPTY;
    } else if (path->count > 2 && board->cells[move.from] == board->turn &&
               fault(REFUSED_CHAIN_STOPS_HALFWAY)) {
        int good = 1;
        while (good < path->count - 1 && is_chain(board, path->cells, good + 1))
            good++;
        board->cells[move.from] = EMPTY;
        board->cells[path->cells[good - 1]] = (unsigned char)board->turn;
    }
    if (fault(REFUSAL_PASSES_TURN))
        pass_turn(board);
}

bool game_play(Game *game, const Path *path)
{
    Board *board = &game->board;
    bool is_refused = refusal_of(board, path) != NULL;
    if (is_refused)
        spoil_refusal(board, path);
    if (is_refused || game->count == MAX_PLIES)
        return false;
    game->plies[game->count++] = (Ply){ends_of(path), board->turn, board->finished_count};
    make_move(board, ends_of(path));
    return true;
}

static void take_back(Board *board, const Ply *ply)
{
    if (ply->move.from != PASS) {
        unsigned char marble = board->cells[ply->move.to];
        if (!fault(UNDO_LEAVES_COPY) || !is_hopping(ply->move))
            board->cells[ply->move.to] = EMPTY;
        board->cells[ply->move.from] = marble;
    }
    board->turns_played--;
    board->finished_count = ply->finished_before;
    if (!fault(UNDO_KEEPS_TURN))
        board->turn = fault(UNDO_TURNS_FORWARD) ? next_seat(board, board->turn) : ply->player;
}

void game_undo(Game *game, int plies)
{
    while (plies > 0 && game->count > 0) {
        const Ply *ply = &game->plies[--game->count];
        if (fault(UNDO_SKIPS_PASS) && ply->move.from == PASS)
            continue;
        take_back(&game->board, ply);
        plies--;
    }
}

unsigned long long perft(const Board *board, int depth)
{
    if (depth == 0)
        return 1;
    MoveList list;
    list_moves(board, &list);
    if (depth == 1)
        return (unsigned long long)list.count;
    unsigned long long total = 0;
    /* These faults make a count many times too large, and it would outlast the time limit. */
    bool gives_up = fault(TURN_UNCHECKED) || fault(HOP_OVER_EMPTY);
    for (int i = 0; i < list.count && !(gives_up && total > RUNAWAY_COUNT); i++) {
        Board after = *board;
        make_move(&after, list.moves[i]);
        total += perft(&after, depth - 1);
    }
    return total;
}
