/* Play, undo and the result. The faults of play and undo are here and not in make and unmake,
 * as in an app whose move log is apart from its search. */
#include "game.h"

#include "attack.h"
#include "faults.h"

static const Result ONGOING = {"ongoing", NULL};

void game_begin(Game *game, const Board *board)
{
    game->board = *board;
    game->count = 0;
    if (fault(RED_ALWAYS_STARTS))
        game->board.turn = RED;
}

bool game_general_taken(const Game *game)
{
    return game->count > 0 && abs(game->plies[game->count - 1].captured) == GENERAL;
}

Refusal game_refusal(Game *game, Move move)
{
    return game_general_taken(game) ? "end.general-captured" : move_refusal(&game->board, move);
}

static void remove_enemy_screen(Board *board, Move move)
{
    int enemy = -side_at(board, move.to);
    Point step = {(move.to.x > move.from.x) - (move.to.x < move.from.x),
                  (move.to.y > move.from.y) - (move.to.y < move.from.y)};
    for (Point p = move.from; !same_point(p, move.to); p = shifted(p, step, 1))
        if (side_at(board, p) == enemy)
            board->cells[p.y][p.x] = EMPTY;
}

static void spoil_capture(Board *board, Move move, int captured)
{
    if (fault(CAPTURE_KEEPS_TURN))
        board->turn = -board->turn;
    if (fault(CANNON_REMOVES_SCREEN) && kind_at(board, move.to) == CANNON)
        remove_enemy_screen(board, move);
    if (fault(CAPTURE_SWAPS_PIECES))
        board->cells[move.from.y][move.from.x] = captured;
}

bool game_play(Game *game, Move move)
{
    if (game->count == MAX_PLIES || game_refusal(game, move))
        return false;
    Board *board = &game->board;
    int side = side_at(board, move.from);
    int captured = make(board, move);
    game->plies[game->count++] = (Ply){move, captured};

    if (captured != EMPTY)
        spoil_capture(board, move, captured);
    if (fault(PAWN_PROMOTES) && kind_at(board, move.to) == PAWN &&
        own_rank(side, move.to) == RANKS - 1)
        board->cells[move.to.y][move.to.x] = side * ROOK;
    return true;
}

void game_undo(Game *game, int plies)
{
    for (int undone = 0; undone < plies; undone++) {
        Ply ply = game->plies[--game->count];
        if (fault(UNDO_LOSES_CAPTURED) || (fault(UNDO_REMEMBERS_ONE_CAPTURE) && undone > 0))
            ply.captured = EMPTY;
        if (fault(UNDO_RECOLOURS_CAPTURED))
            ply.captured = abs(ply.captured);
        unmake(&game->board, ply.move, ply.captured);
        if (fault(UNDO_KEEPS_TURN))
            game->board.turn = -game->board.turn;
    }
}

static Result win_for(int side, const char *rule)
{
    return (Result){side == RED ? "red" : "black", rule};
}

static bool way_out_is_missed(const Board *board, Move move)
{
    if (piece_at(board, move.to) != EMPTY)
        return fault(MATE_MISSES_CAPTURES);
    return fault(MATE_MISSES_BLOCKS) && kind_at(board, move.from) != GENERAL;
}

static Result result_in_check(const Board *board, const MoveList *list)
{
    if (fault(MATE_UNNOTICED) || (fault(RED_MATE_UNNOTICED) && board->turn == RED))
        return ONGOING;
    for (int i = 0; i < list->count; i++)
        if (!way_out_is_missed(board, list->moves[i]))
            return ONGOING;
    return win_for(-board->turn, "end.checkmate");
}

static Result result_of_stalemate(int side)
{
    if (fault(STALEMATE_UNNOTICED))
        return ONGOING;
    if (fault(STALEMATE_DRAWS))
        return (Result){"draw", "end.stalemate"};
    return win_for(fault(BLACK_STALEMATED_WINS) ? BLACK : -side, "end.stalemate");
}

Result game_result(Game *game)
{
    Board *board = &game->board;
    if (game_general_taken(game))
        return win_for(-game->plies[game->count - 1].captured / GENERAL, "end.general-captured");
    if (!on_board(find_general(board, board->turn))) {
        bool lost = game->count == 0 && on_board(find_general(board, -board->turn));
        return lost ? win_for(-board->turn, "end.general-captured") : ONGOING;
    }

    MoveList list;
    legal_moves(board, &list);
    if (in_check(board, board->turn))
        return result_in_check(board, &list);
    return list.count > 0 ? ONGOING : result_of_stalemate(board->turn);
}
