#include "tournament.h"

#include "attack.h"
#include "faults.h"
#include "threat.h"

#include <string.h>

typedef enum {
    PERMITTED,
    INDIRECT_CHASE,
    DIRECT_CHASE,
    PERPETUAL_CHECK
} Conduct;

/* Where a piece stands after a move that captures nothing. */
static Point followed(Point p, Move move)
{
    return same_point(p, move.from) ? move.to : p;
}

static Board board_before(const Game *game, int ply)
{
    Board board = game->board;
    for (int i = game->count - 1; i >= ply; i--)
        unmake(&board, game->plies[i].move, game->plies[i].captured);
    return board;
}

/* The number of plies before the first of the position's last `wanted` occurrences, or -1. */
static int repetition_start(const Game *game, int wanted)
{
    Board board = game->board;
    for (int i = game->count - 1, seen = 1; i >= 0; i--) {
        unmake(&board, game->plies[i].move, game->plies[i].captured);
        if (board.turn == game->board.turn &&
            memcmp(board.cells, game->board.cells, sizeof board.cells) == 0 && ++seen >= wanted)
            return i;
    }
    return -1;
}

static int count_checks(const Game *game, int start, int side)
{
    Board board = board_before(game, start);
    int checks = 0;
    for (int i = start; i < game->count; i++) {
        make(&board, game->plies[i].move);
        checks += board.turn == -side && in_check(&board, -side);
    }
    return checks;
}

/* The best that the move does against the victim, by any piece or only by the one on *attacker. */
static Conduct chase_by_move(const Board *before, Move move, const Point *attacker, Point victim)
{
    Board after = *before;
    make(&after, move);
    Conduct best = PERMITTED;
    for (int i = 0; i < FILES * RANKS; i++) {
        Point p = {i % FILES, i / FILES};
        if (side_at(before, p) != before->turn || (attacker && !same_point(p, *attacker)) ||
            threat_judge(&after, (Move){followed(p, move), victim}) != THREAT)
            continue;
        Attack earlier = threat_judge(before, (Move){p, victim});
        if (earlier == OUT_OF_REACH)
            return DIRECT_CHASE;
        if (earlier == IN_REACH)
            best = INDIRECT_CHASE;
    }
    return best;
}

/* The least that each of a side's moves does against the victim. The points are those at the start.
 * With no one attacker, an indirect chase needs a victim that moves in every reply. */
static Conduct chase_of(const Game *game, int start, const Point *first_attacker, Point victim)
{
    Board board = board_before(game, start);
    int side = -side_at(&board, victim);
    Point attacker = first_attacker ? *first_attacker : victim;
    Conduct least = DIRECT_CHASE;
    bool flees = true;
    for (int i = start; i < game->count && least != PERMITTED; i++) {
        Move move = game->plies[i].move;
        if (board.turn == side) {
            Conduct conduct =
                chase_by_move(&board, move, first_attacker ? &attacker : NULL, victim);
            least = conduct < least ? conduct : least;
        } else if (!same_point(move.from, victim)) {
            flees = false;
        }
        attacker = followed(attacker, move);
        victim = followed(victim, move);
        make(&board, move);
    }
    return least == INDIRECT_CHASE && !first_attacker && !flees ? PERMITTED : least;
}

static Conduct chase_of_victim(const Game *game, int start, Point victim)
{
    Conduct conduct = chase_of(game, start, NULL, victim);
    for (int i = 0; conduct == PERMITTED && i < FILES * RANKS; i++) {
        Point p = {i % FILES, i / FILES};
        if (side_at(&game->board, p) == -side_at(&game->board, victim))
            conduct = chase_of(game, start, &p, victim);
    }
    return conduct;
}

static Conduct conduct_of(const Game *game, int start, int side)
{
    int checks = count_checks(game, start, side);
    if (checks == (game->count - start) / 2 || (fault(ONE_CHECK_IS_PERPETUAL) && checks > 0))
        return fault(BLACK_MAY_CHECK_FOREVER) && side == BLACK ? PERMITTED : PERPETUAL_CHECK;
    Conduct worst = PERMITTED;
    for (int i = 0; i < FILES * RANKS; i++) {
        Point p = {i % FILES, i / FILES};
        Conduct conduct =
            side_at(&game->board, p) == -side ? chase_of_victim(game, start, p) : PERMITTED;
        worst = conduct > worst ? conduct : worst;
    }
    bool is_excused =
        checks + count_checks(game, start, -side) > 0 || fault(INDIRECT_CHASE_PERMITTED);
    return worst == INDIRECT_CHASE && is_excused ? PERMITTED : worst;
}

static Conduct offence_of(const Game *game, int start, int side)
{
    Conduct conduct = conduct_of(game, start, side);
    bool is_allowed = conduct == PERPETUAL_CHECK
                          ? game->tournament.may_check && !fault(PERMITTED_CHECK_LOSES)
                          : game->tournament.may_chase && !fault(PERMITTED_CHASE_LOSES);
    return is_allowed ? PERMITTED : conduct;
}

/* Walks back over the mover's checks until they are enough and have gone round a loop. */
static bool checks_too_often(const Game *game)
{
    int wanted = game->tournament.checks_in_a_row;
    int loop_start = repetition_start(game, 2);
    if (wanted == 0 || loop_start < 0)
        return false;
    wanted += fault(CHECKS_IN_A_ROW_LATE);
    Board board = game->board;
    bool replies_check = true;
    for (int i = game->count - 1, checks = 0; i >= 0 && game->plies[i].captured == EMPTY; i--) {
        bool is_check = in_check(&board, board.turn);
        if (board.turn != game->board.turn)
            replies_check &= is_check;
        else if (is_check)
            checks++;
        else
            return false;
        if (checks >= wanted && i <= loop_start)
            return !replies_check;
        unmake(&board, game->plies[i].move, game->plies[i].captured);
    }
    return false;
}

static Result rule_on_repetition(const Game *game, int start)
{
    int mover = -game->board.turn;
    Conduct movers = offence_of(game, start, mover);
    Conduct others = offence_of(game, start, -mover);
    Conduct worst = movers > others ? movers : others;
    bool checks = worst == PERPETUAL_CHECK;
    if (worst == PERMITTED || fault(checks ? PERPETUAL_CHECK_DRAWS : PERPETUAL_CHASE_DRAWS) ||
        (movers == others && !fault(checks ? MUTUAL_CHECK_LOSES : MUTUAL_CHASE_LOSES)))
        return (Result){"draw", "repetition.draw"};
    int winner = movers == worst ? -mover : mover;
    return (Result){winner == RED ? "red" : "black",
                    checks ? "repetition.check" : "repetition.chase"};
}

static bool limit_is_reached(const Game *game)
{
    Board board = board_before(game, 0);
    int counted = game->tournament.ignores_counter ? 0 : board.quiet_plies;
    int checks[2] = {0};
    bool answers_uncounted = false;
    for (int i = 0; i < game->count; i++) {
        Ply ply = game->plies[i];
        make(&board, ply.move);
        bool is_uncounted = in_check(&board, board.turn) && !fault(MOVE_LIMIT_COUNTS_ALL_CHECKS) &&
                            ++checks[board.turn == RED] > game->tournament.checks_counted;
        counted += !is_uncounted && !answers_uncounted;
        answers_uncounted = is_uncounted;
        if ((ply.captured != EMPTY && !fault(MOVE_LIMIT_IGNORES_CAPTURE)) ||
            (kind_at(&board, ply.move.to) == PAWN && fault(MOVE_LIMIT_RESET_BY_PAWN))) {
            counted = checks[0] = checks[1] = 0;
            answers_uncounted = false;
        }
    }
    int limit = fault(MOVE_LIMIT_STAYS_100) ? 100 : game->tournament.move_limit;
    return limit > 0 && counted >= limit - fault(MOVE_LIMIT_EARLY) + fault(MOVE_LIMIT_LATE);
}

static bool has_attacking_piece(const Board *board)
{
    for (int i = 0; i < FILES * RANKS; i++) {
        int kind = kind_at(board, (Point){i % FILES, i / FILES});
        if (kind > ELEPHANT && !(kind == PAWN && fault(MATERIAL_DRAW_IGNORES_PAWNS)))
            return true;
    }
    return false;
}

static bool lacks_material(const Game *game)
{
    Board start = board_before(game, 0);
    return !has_attacking_piece(&game->board) && !game->tournament.never_draws_by_material &&
           (!game->tournament.draws_only_after_capture || has_attacking_piece(&start));
}

Result tournament_result(Game *game)
{
    static const Result BY_LIMIT = {"draw", "end.move-limit"};
    Result result = game_result(game);
    if (result.rule)
        return fault(MOVE_LIMIT_BEFORE_MATE) && limit_is_reached(game) ? BY_LIMIT : result;
    if (lacks_material(game) && !fault(MATERIAL_DRAW_UNNOTICED))
        return (Result){"draw", "end.material"};
    if (checks_too_often(game))
        return (Result){game->board.turn == RED ? "red" : "black", "repetition.check"};
    int repeats = fault(REPEATS_STAY_3) ? 3 : game->tournament.repeats;
    int start = repetition_start(game, repeats - fault(REPETITION_ENDS_EARLY) +
                                           fault(REPETITION_ENDS_LATE));
    if (repeats > 0 && start >= 0)
        return rule_on_repetition(game, start);
    return limit_is_reached(game) ? BY_LIMIT : result;
}
