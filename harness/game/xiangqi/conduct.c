#include "game/xiangqi/conduct.h"

#include "game/xiangqi/spelling.h"

/* A side's moves against one enemy piece. A ply counts from 0, and -1 is none. */
typedef struct {
    int renewals; /* moves that made a new threat to it */
    int first_without_renewal;
    bool is_always_threatened;
} Pursuit;

/* The first plies of each kind, or -1. All but `check` are of one side. */
typedef struct {
    int check;
    int idle;
    int without_threat;
    bool is_active; /* some move checks or makes a new threat */
} Firsts;

static void note_first(int *first, int ply, bool holds)
{
    if (holds && *first < 0)
        *first = ply;
}

static bool is_of(const XqBoard *board, XqPoint point, XqSide side)
{
    return piece_on(board, point).kind != XQ_EMPTY && piece_on(board, point).side == side;
}

/* Whether the move makes a new threat to the piece. */
static bool note_move(Pursuit *pursuit, const XqPosition *before, XqMove move, XqPoint victim)
{
    XqPosition after = *before;
    xq_position_play(&after, move);
    bool is_renewed = false;
    bool is_threatened = false;
    for (int n = 0; n < XIANGQI_POINTS; n++) {
        if (!is_of(&before->board, point_of(n), before->turn))
            continue;
        is_renewed |= xq_threat_made(before, move, point_of(n), victim) != XQ_NO_NEW_THREAT;
        is_threatened |=
            xq_is_threat(xq_attack(&after.board, point_after(point_of(n), move), victim));
    }
    pursuit->renewals += is_renewed;
    pursuit->is_always_threatened &= is_threatened;
    return is_renewed;
}

/* The pursuits go by the victims' points in the repeated position. */
static Firsts replay(const XqGame *game, int plies, XqSide side, Pursuit pursuits[XIANGQI_POINTS])
{
    const XqPosition *start = xq_game_position(game);
    XqPosition position = *start;
    XqPoint points[XIANGQI_POINTS];
    for (int n = 0; n < XIANGQI_POINTS; n++) {
        points[n] = point_of(n);
        pursuits[n] = (Pursuit){0, -1, true};
    }
    Firsts firsts = {-1, -1, -1, false};
    for (int ply = 0; ply < plies; ply++) {
        const XqMove move = xq_game_move(game, xq_game_plies(game) - plies + ply);
        const bool is_own = position.turn == side;
        bool threatens = false;
        for (int n = 0; n < XIANGQI_POINTS; n++) {
            if (!is_of(&start->board, point_of(n), side == XQ_RED ? XQ_BLACK : XQ_RED))
                continue;
            const bool is_renewed = is_own && note_move(&pursuits[n], &position, move, points[n]);
            note_first(&pursuits[n].first_without_renewal, ply, is_own && !is_renewed);
            threatens |= is_renewed;
            points[n] = point_after(points[n], move);
        }
        xq_position_play(&position, move);
        const bool checks = xq_is_in_check(xq_game_profile(game), &position.board, position.turn);
        note_first(&firsts.check, ply, checks);
        note_first(&firsts.idle, ply, is_own && !checks && !threatens);
        note_first(&firsts.without_threat, ply, is_own && !threatens);
        firsts.is_active |= is_own && (checks || threatens);
    }
    return firsts;
}

/* A piece that stays under threat comes before one that is threatened more often but not always. */
static int nearness(const Pursuit *pursuit)
{
    return pursuit->renewals +
           (pursuit->renewals > 0 && pursuit->is_always_threatened ? XQ_MAX_PLIES : 0);
}

Excuse conduct_excuse(const XqGame *game, int plies, XqSide side)
{
    Pursuit pursuits[XIANGQI_POINTS];
    const Firsts firsts = replay(game, plies, side, pursuits);
    int nearest = 0;
    for (int n = 0; n < XIANGQI_POINTS; n++)
        nearest = nearness(&pursuits[n]) > nearness(&pursuits[nearest]) ? n : nearest;
    const Pursuit *pursuit = &pursuits[nearest];
    const XqPoint victim = point_of(nearest);

    if (!firsts.is_active)
        return (Excuse){EXCUSE_NOT_NEEDED, 0, victim};
    if (pursuit->renewals == plies / 2)
        return firsts.check >= 0 ? (Excuse){EXCUSE_CHECK_IN_SPAN, firsts.check, victim}
                                 : (Excuse){EXCUSE_TWO_ATTACKERS, 0, victim};
    if (pursuit->renewals > 0 && pursuit->is_always_threatened)
        return (Excuse){EXCUSE_STANDING_THREAT, pursuit->first_without_renewal, victim};
    if (firsts.idle >= 0)
        return (Excuse){EXCUSE_IDLE_MOVE, firsts.idle, victim};
    if (firsts.without_threat >= 0)
        return (Excuse){EXCUSE_CHECK_AND_CHASE, firsts.without_threat, victim};
    return (Excuse){EXCUSE_OTHER_VICTIM, pursuit->first_without_renewal, victim};
}

/* Most sides are cleared by their first move, which saves replaying the whole span. */
static bool begins_with_threat(const XqGame *game, int plies, XqSide side)
{
    XqPosition position = *xq_game_position(game);
    int ply = xq_game_plies(game) - plies;
    if (position.turn != side)
        xq_position_play(&position, xq_game_move(game, ply++));
    for (int n = 0; n < XIANGQI_POINTS; n++) {
        if (is_of(&position.board, point_of(n), side == XQ_RED ? XQ_BLACK : XQ_RED) &&
            note_move(&(Pursuit){0}, &position, xq_game_move(game, ply), point_of(n)))
            return true;
    }
    return false;
}

static bool renews_threats(const XqGame *game, const XqRepetition *repetition, XqSide side)
{
    if (repetition->conducts[side] != XQ_PERMITTED)
        return true;
    if (!begins_with_threat(game, repetition->plies, side))
        return false;
    const Excuse excuse = conduct_excuse(game, repetition->plies, side);
    return excuse_is_for_renewed_threats(&excuse);
}

static bool has_check(const XqGame *game, int plies)
{
    XqPosition position = *xq_game_position(game);
    for (int ply = xq_game_plies(game) - plies; ply < xq_game_plies(game); ply++) {
        xq_position_play(&position, xq_game_move(game, ply));
        if (xq_is_in_check(xq_game_profile(game), &position.board, position.turn))
            return true;
    }
    return false;
}

static XqResult result_of(int red_offence, int black_offence)
{
    if (red_offence == black_offence)
        return XQ_DRAW;
    return red_offence > black_offence ? XQ_BLACK_WINS : XQ_RED_WINS;
}

Dispute conduct_dispute(const XqGame *game, XqResult *other)
{
    const XqProfile *profile = xq_game_profile(game);
    if (profile->name != XQ_TOURNAMENT || profile->repetition != XQ_REPETITION_ASIAN)
        return DISPUTE_NONE;
    const XqRepetition repetition = xq_game_repetition(game);
    const XqConduct red = repetition.conducts[XQ_RED];
    const XqConduct black = repetition.conducts[XQ_BLACK];
    if (repetition.plies == 0 || red == XQ_PERPETUAL_CHECK || black == XQ_PERPETUAL_CHECK)
        return DISPUTE_NONE;
    Dispute dispute = DISPUTE_RANKING;
    *other = result_of(renews_threats(game, &repetition, XQ_RED),
                       renews_threats(game, &repetition, XQ_BLACK));
    if (*other == result_of((int)red, (int)black)) {
        if (red == black || !has_check(game, repetition.plies))
            return DISPUTE_NONE;
        dispute = DISPUTE_CHECK;
        *other = XQ_DRAW;
    }
    /* Another rule may have ended the game first. */
    const XqRule reason = xq_game_outcome(game).reason;
    return reason == XQ_RULE_REPETITION_CHASE || reason == XQ_RULE_REPETITION_DRAW ? dispute
                                                                                   : DISPUTE_NONE;
}
