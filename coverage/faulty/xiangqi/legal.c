/* Legal moves. */
#include "legal.h"

#include "attack.h"
#include "faults.h"

enum {
    SHORT_MOVE_LIST = 48
};

/* A move that has just been made in order to test it. */
typedef struct {
    int side;
    bool by_general;
    bool captures;
    bool was_in_check;
    bool was_facing;
} Trial;

static bool may_end_on(Point p)
{
    if (fault(BOUNDS_ALLOW_TENTH_FILE) && p.x == FILES)
        p.x--;
    if (fault(BOUNDS_ALLOW_NEGATIVE_RANK) && p.y < 0)
        p.y = 0;
    return on_board(p);
}

static bool may_move_from(const Board *board, Point p)
{
    int piece = piece_at(board, p);
    return piece * board->turn > 0 || (fault(TURN_UNCHECKED) && piece != EMPTY) ||
           (fault(RED_CANNON_MOVES_OUT_OF_TURN) && piece == RED * CANNON);
}

static bool breaks_facing(const Board *board, Trial trial)
{
    if (fault(FACING_ALLOWED) || (fault(FACING_ONLY_GENERAL_MOVES) && !trial.by_general) ||
        (fault(FACING_ALLOWED_FOR_BLACK) && trial.side == BLACK))
        return false;
    return fault(FACING_TESTED_BEFORE_MOVE) ? trial.was_facing : generals_face(board);
}

static bool exposes_general(const Board *board, Trial trial)
{
    if (fault(trial.by_general ? GENERAL_WALKS_INTO_CHECK : PINNED_PIECE_MOVES) ||
        (fault(CAPTURE_MAY_EXPOSE) && trial.captures))
        return false;
    return in_check(board, trial.side);
}

static bool answers_check(const Board *board, Trial trial)
{
    if ((fault(BLACK_IGNORES_CHECK) && trial.side == BLACK) ||
        (fault(ANY_CAPTURE_ANSWERS_CHECK) && trial.captures) ||
        (fault(COUNTERCHECK_ANSWERS_CHECK) && in_check(board, -trial.side)))
        return true;
    if (fault(CHECK_CANNOT_BE_BLOCKED) && !trial.by_general && !trial.captures)
        return false;
    return !in_check(board, trial.side);
}

static Refusal trial_refusal(const Board *board, Trial trial)
{
    if (board->facing == FACING_FORBIDDEN && breaks_facing(board, trial))
        return "general.facing";
    if (!board->must_answer_check || fault(CHECK_IGNORED))
        return NULL;
    if (fault(PERFT_TESTS_WRONG_GENERAL) && board->is_in_perft)
        return in_check(board, -trial.side) ? "check.exposed" : NULL;
    if (fault(CHECK_TESTED_BEFORE_MOVE))
        return trial.was_in_check ? "check.unanswered" : NULL;
    if (trial.was_in_check)
        return answers_check(board, trial) ? NULL : "check.unanswered";
    return exposes_general(board, trial) ? "check.exposed" : NULL;
}

static Refusal safety_refusal(Board *board, Move move, bool was_in_check)
{
    Trial trial = {.side = side_at(board, move.from),
                   .by_general = kind_at(board, move.from) == GENERAL,
                   .was_in_check = was_in_check,
                   .was_facing = fault(FACING_TESTED_BEFORE_MOVE) && generals_face(board)};
    int captured = make(board, move);
    trial.captures = captured != EMPTY;
    Refusal refusal = trial_refusal(board, trial);
    unmake(board, move, captured);
    return refusal;
}

Refusal move_refusal(Board *board, Move move)
{
    if (!on_board(move.from) || !may_end_on(move.to))
        return "board.bounds";
    if (!may_move_from(board, move.from))
        return "turn.order";
    Refusal refusal = piece_refusal(board, move);
    if (refusal || !on_board(move.to))
        return refusal;
    return safety_refusal(board, move, in_check(board, board->turn));
}

void legal_moves(Board *board, MoveList *list)
{
    bool checked = in_check(board, board->turn);
    list->count = 0;
    for (int i = 0; i < FILES * RANKS; i++) {
        Point from = {i % FILES, i / FILES};
        if (!may_move_from(board, from))
            continue;
        Targets targets;
        piece_targets(board, from, &targets);
        for (int t = 0; t < targets.count; t++) {
            Move move = {from, targets.points[t]};
            if (!safety_refusal(board, move, checked))
                list->moves[list->count++] = move;
        }
    }
    if (fault(MOVE_LIST_TRUNCATED) && list->count > SHORT_MOVE_LIST)
        list->count = SHORT_MOVE_LIST;
}

unsigned long long perft(Board *board, int depth)
{
    if (depth == 0)
        return 1;
    MoveList list;
    legal_moves(board, &list);
    if (depth == 1)
        return (unsigned long long)list.count;

    unsigned long long total = 0;
    for (int i = 0; i < list.count; i++) {
        int captured = make(board, list.moves[i]);
        if (abs(captured) != GENERAL)
            total += perft(board, depth - 1);
        unmake(board, list.moves[i], captured);
    }
    return total;
}
