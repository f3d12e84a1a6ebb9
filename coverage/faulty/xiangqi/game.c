/* Play, undo and the result. The faults of play and undo are here and not in make and unmake,
 * as in an app whose move log is apart from its search. */
#include "game.h"

#include "attack.h"
#include "faults.h"
#include "protocol.h"

#include <string.h>

static const Result ONGOING = {"ongoing", NULL};

static void keep_moved_pieces(const Game *last, Board *board)
{
    for (int i = 0; i < last->count; i++) {
        Point p = last->plies[i].move.to;
        if (piece_at(board, p) == EMPTY && kind_at(&last->board, p) != GENERAL)
            board->cells[p.y][p.x] = piece_at(&last->board, p);
    }
}

void game_begin(Game *game, const Board *board)
{
    Board fresh = *board;
    fresh.flagged_pawn = (Point){-1, -1};
    if (fault(BOARD_SHARED))
        keep_moved_pieces(game, &fresh);
    if (fault(OPENING_LACKS_PAWN))
        fresh.cells[6][8] = EMPTY;
    if (fault(OPENING_SWAPS_PIECES)) {
        fresh.cells[9][6] = BLACK * HORSE;
        fresh.cells[9][7] = BLACK * ELEPHANT;
    }
    game->board = fresh;
    game->count = 0;
    if (fault(RED_ALWAYS_STARTS))
        game->board.turn = RED;
}

static bool game_general_taken(const Game *game)
{
    return game->count > 0 && abs(game->plies[game->count - 1].captured) == GENERAL;
}

Refusal game_ending(Game *game)
{
    if (game_general_taken(game))
        return "end.general-captured";
    /* Out of check, a game ends only if there is no move to refuse. */
    bool may_be_over = game->is_object && in_check(&game->board, game->board.turn);
    return may_be_over ? game_result(game).rule : NULL;
}

Refusal game_refusal(Game *game, Move move)
{
    Refusal refusal = game_general_taken(game) ? NULL : move_refusal(&game->board, move);
    return refusal ? refusal : game_ending(game);
}

static bool refusal_deletes_victim(const Board *board, Move move, Refusal refusal)
{
    if (side_at(board, move.from) != board->turn || side_at(board, move.to) != -board->turn)
        return false;
    if (piece_refusal(board, move))
        return fault(REFUSAL_FOR_SHAPE_DELETES_VICTIM);
    if (strcmp(refusal, "general.facing") == 0)
        return fault(REFUSAL_FOR_FACING_DELETES_VICTIM);
    return fault(REFUSAL_FOR_CHECK_DELETES_VICTIM);
}

static void spoil_refusal(Board *board, Move move, Refusal refusal)
{
    int own_kind = piece_at(board, move.from) * board->turn;
    if (fault(REFUSAL_MOVES_GENERALS_POINT) && own_kind == GENERAL && !piece_refusal(board, move))
        board->refused_step = move;
    if (own_kind == PAWN && across_river(board->turn, move.to))
        board->flagged_pawn = move.from;
    if (refusal_deletes_victim(board, move, refusal))
        board->cells[move.to.y][move.to.x] = EMPTY;
    if (fault(REFUSAL_PASSES_TURN))
        board->turn = -board->turn;
}

static bool has_crossed_edge_pawn(const Board *board)
{
    for (int i = 0; i < 2 * RANKS; i++) {
        Point p = {i % 2 * (FILES - 1), i / 2};
        if (kind_at(board, p) == PAWN && across_river(side_at(board, p), p))
            return true;
    }
    return false;
}

/* Lists the answers to a check, as the search for mate finds them. */
static void search_for_mate(Board *board, MoveList *list)
{
    if (fault(MATE_SEARCH_RAISES) && has_crossed_edge_pawn(board))
        protocol_raise("is_checkmate", "IndexError: list index out of range");
    bool jumps_anyway = fault(ROOK_JUMPS_ENEMIES);
    fault_is_on[ROOK_JUMPS_ENEMIES] = jumps_anyway || fault(MATE_SEARCH_ROOK_JUMPS);
    legal_moves(board, list);
    fault_is_on[ROOK_JUMPS_ENEMIES] = jumps_anyway;
}

/* A game object looks for mate after each move that gives check. */
static void spoil_check(Board *board)
{
    MoveList list;
    search_for_mate(board, &list);
    if (fault(MATE_SEARCH_LEAVES_MOVE) && list.count > 0) {
        make(board, list.moves[0]);
        board->turn = -board->turn;
    }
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
    Board *board = &game->board;
    Refusal refusal = game_refusal(game, move);
    if (refusal)
        spoil_refusal(board, move, refusal);
    if (refusal || game->count == MAX_PLIES)
        return false;
    int side = side_at(board, move.from);
    int captured = make(board, move);
    game->plies[game->count++] = (Ply){move, captured};

    if (captured != EMPTY)
        spoil_capture(board, move, captured);
    if (fault(PAWN_PROMOTES) && kind_at(board, move.to) == PAWN &&
        own_rank(side, move.to) == RANKS - 1)
        board->cells[move.to.y][move.to.x] = side * ROOK;
    if (same_point(move.from, board->refused_step.from))
        board->refused_step.to = move.from;
    if (same_point(move.from, board->flagged_pawn))
        board->flagged_pawn = move.to;
    if ((fault(MATE_SEARCH_LEAVES_MOVE) || fault(MATE_SEARCH_RAISES)) &&
        in_check(board, board->turn))
        spoil_check(board);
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
    if (fault(FALSE_MATE_ENDS_GAME) && kind_at(board, move.from) != GENERAL)
        return true;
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
    if (in_check(board, board->turn)) {
        search_for_mate(board, &list);
        return result_in_check(board, &list);
    }
    legal_moves(board, &list);
    return list.count > 0 ? ONGOING : result_of_stalemate(board->turn);
}
