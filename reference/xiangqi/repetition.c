/* Repeated positions, and who is to blame for them. */
#include "board.h"
#include "game.h"
#include "play.h"
#include "tournament.h"

#include <string.h>

/* A game's last moves, usually from a position back to it. None of them takes a piece. */
typedef struct {
    XqPosition start;
    const XqPly *plies;
    int count;
} XqSpan;

/* How one side has threatened one enemy piece, over the moves of a span so far. */
typedef struct {
    XqPoint victim;
    XqNovelty weakest; /* of each move's strongest threat */
    bool victim_always_moved;
    bool has_missed[XQ_RANKS][XQ_FILES]; /* a flag for each piece, kept at its current point */
} XqPursuit;

/* The plies since the first of the position's last `repeats` occurrences, or 0 if it has had fewer.
 * Decides: repetition.draw */
static int find_span(const XqGame *game, int repeats)
{
    XqPosition earlier = game->position;
    int occurrences = 1;
    for (int ply = game->plies - 1; ply >= 0; ply--) {
        xq_take_back(&earlier, xq_game_move(game, ply), game->history[ply].taken);
        occurrences += earlier.turn == game->position.turn &&
                       memcmp(&earlier.board, &game->position.board, sizeof earlier.board) == 0;
        if (occurrences == repeats)
            return game->plies - ply;
    }
    return 0;
}

/* Decides: repetition.check */
static int count_checks(const XqSpan *span, XqSide side)
{
    XqPosition position = span->start;
    int checks = 0;
    for (const XqPly *ply = span->plies; ply != span->plies + span->count; ply++) {
        xq_make_move(&position, xq_move_of(ply));
        checks += xq_is_in_check(&xq_standard, &position.board, xq_opponent(side));
    }
    return checks;
}

/* The attacker's flag, which is set once a move by its side gives it no new threat to the victim.
 * So a piece whose flag stays clear has threatened the victim anew with every move.
 * Decides: repetition.chase */
static bool *has_missed(XqPursuit *pursuit, XqPoint attacker)
{
    return &pursuit->has_missed[attacker.rank][attacker.file];
}

/* Decides: repetition.chase */
static void note_threats(XqPursuit *pursuit, const XqPosition *position, XqMove move)
{
    XqNovelty strongest = XQ_NO_NEW_THREAT;
    for (int n = 0; n < XQ_POINTS; n++) {
        XqPoint attacker = xq_nth_point(n);
        XqNovelty threat = xq_threat_made(position, move, attacker, pursuit->victim);
        *has_missed(pursuit, attacker) |= threat == XQ_NO_NEW_THREAT;
        strongest = threat > strongest ? threat : strongest;
    }
    pursuit->weakest = strongest < pursuit->weakest ? strongest : pursuit->weakest;
}

/* Replays the span, following the victim and each attacker from point to point.
 * Decides: repetition.chase */
static XqPursuit pursue(const XqSpan *span, XqSide side, XqPoint victim)
{
    XqPursuit pursuit = {
        .victim = victim, .weakest = XQ_DIRECT_THREAT, .victim_always_moved = true};
    XqPosition position = span->start;
    for (const XqPly *ply = span->plies; ply != span->plies + span->count; ply++) {
        if (pursuit.weakest == XQ_NO_NEW_THREAT)
            break; /* one move without a new threat is enough */
        const XqMove move = xq_move_of(ply);
        if (position.turn == side)
            note_threats(&pursuit, &position, move);
        else
            pursuit.victim_always_moved &= xq_is_same_point(pursuit.victim, move.from);
        pursuit.victim = xq_point_after(pursuit.victim, move);
        *has_missed(&pursuit, move.to) = *has_missed(&pursuit, move.from);
        xq_make_move(&position, move);
    }
    return pursuit;
}

/* A chase threatens one and the same piece anew with every move. Unless each threat is direct, it
 * takes one attacker throughout or a victim that keeps fleeing, and no check by either side.
 * Decides: repetition.chase */
static XqConduct chase_of(const XqSpan *span, XqSide side, XqPoint victim)
{
    XqPursuit pursuit = pursue(span, side, victim);
    if (pursuit.weakest != XQ_INDIRECT_THREAT)
        return pursuit.weakest == XQ_DIRECT_THREAT ? XQ_DIRECT_CHASE : XQ_PERMITTED;
    bool has_one_attacker = memchr(pursuit.has_missed, false, sizeof pursuit.has_missed) != NULL;
    bool has_check = count_checks(span, XQ_RED) || count_checks(span, XQ_BLACK);
    return (has_one_attacker || pursuit.victim_always_moved) && !has_check ? XQ_INDIRECT_CHASE
                                                                           : XQ_PERMITTED;
}

static XqConduct conduct_of(const XqSpan *span, XqSide side, XqPoint *victim)
{
    /* Decides: repetition.check */
    if (count_checks(span, side) == span->count / 2)
        return XQ_PERPETUAL_CHECK;

    /* Decides: repetition.chase */
    XqConduct worst = XQ_PERMITTED;
    for (int n = 0; n < XQ_POINTS; n++) {
        if (!xq_is_held_by(&span->start.board, xq_nth_point(n), xq_opponent(side)))
            continue;
        XqConduct conduct = chase_of(span, side, xq_nth_point(n));
        if (conduct > worst) {
            worst = conduct;
            *victim = xq_nth_point(n);
        }
    }
    return worst;
}

/* Decides: repetition.draw */
XqRepetition xq_game_repetition(const XqGame *game)
{
    XqRepetition repetition = {.plies = find_span(game, xq_repeats(&game->profile))};
    if (repetition.plies == 0)
        return repetition;
    XqSpan span = {game->position, &game->history[game->plies - repetition.plies],
                   repetition.plies};
    repetition.conducts[XQ_RED] = conduct_of(&span, XQ_RED, &repetition.victims[XQ_RED]);
    repetition.conducts[XQ_BLACK] = conduct_of(&span, XQ_BLACK, &repetition.victims[XQ_BLACK]);
    return repetition;
}

/* The last move repeats a position, and ends so many checks in a row, with no capture among them.
 * They must fill the whole loop, and the other side must not have checked throughout as well.
 * Decides: repetition.check */
bool xq_has_checked_too_often(const XqGame *game)
{
    int loop = find_span(game, 2);
    if (game->profile.checks_in_a_row == 0 || loop == 0)
        return false;
    int row = 2 * game->profile.checks_in_a_row - 1;
    int plies = row > loop ? row : loop;
    if (plies > game->plies || plies > game->position.quiet_plies)
        return false;
    XqSpan span = {xq_position_before(game, plies), &game->history[game->plies - plies], plies};
    XqSide checked = game->position.turn;
    return count_checks(&span, xq_opponent(checked)) == (plies + 1) / 2 &&
           count_checks(&span, checked) != plies / 2;
}
