/* Nothing here asks the reference for a verdict, because the reference may be what is broken. So
 * the few shapes and places that the marks need are stated again. */
#include "game/xiangqi/deciders.h"

#include "game/xiangqi/move_features.h"
#include "game/xiangqi/spelling.h"

#include <stdlib.h>

typedef enum {
    THREAT_ATTACK = 1 << 0,
    THREAT_FACING = 1 << 1,
    THREAT_SCREEN = 1 << 2,  /* of a cannon that attacks */
    THREAT_BLOCKED = 1 << 3, /* a piece that is one blocker away from attacking, and its blockers */
    THREAT_GENERAL = 1 << 4  /* the general itself */
} Threat;

static void insert_point(PointSet *set, XqPoint point)
{
    if (xq_is_on_board(point))
        set->has[point_number(point)] = true;
}

static void insert_blockers(PointSet *set, const XqBoard *board, XqMove move)
{
    XqPoint blockers[XQ_RANKS];
    int count = find_blockers(board, move, blockers);
    for (int i = 0; i < count; i++)
        insert_point(set, blockers[i]);
}

static bool holds(const XqBoard *board, XqPoint point, XqSide side, XqKind kind)
{
    return piece_on(board, point).kind == kind && piece_on(board, point).side == side;
}

static int own_rank(XqSide side, XqPoint point)
{
    return side == XQ_RED ? point.rank : XQ_RANKS - 1 - point.rank;
}

static bool is_in_palace(XqSide side, XqPoint point)
{
    return own_rank(side, point) <= 2 && abs(point.file - 4) <= 1;
}

/* Whether the piece is one that can be blocked, and the move has its shape. */
static bool has_path(const XqBoard *board, XqMove move)
{
    const int files = abs(move.to.file - move.from.file);
    const int ranks = abs(move.to.rank - move.from.rank);
    const XqKind kind = piece_on(board, move.from).kind;
    if (!xq_is_on_board(move.to))
        return false;
    if (kind == XQ_HORSE || kind == XQ_ELEPHANT)
        return kind == XQ_HORSE ? files * ranks == 2 : files == 2 && ranks == 2;
    return (kind == XQ_ROOK || kind == XQ_CANNON) && (files == 0) != (ranks == 0);
}

/* How many more pieces stand on a path than the move needs: -1 for a cannon with no screen. */
static int excess_blockers(const XqBoard *board, XqMove move)
{
    XqPoint blockers[XQ_RANKS];
    return find_blockers(board, move, blockers) - (piece_on(board, move.from).kind == XQ_CANNON &&
                                                   piece_on(board, move.to).kind != XQ_EMPTY);
}

static bool is_pawn_step(const XqBoard *board, XqMove move)
{
    const XqSide side = (XqSide)piece_on(board, move.from).side;
    const int files = abs(move.to.file - move.from.file);
    const int ahead = own_rank(side, move.to) - own_rank(side, move.from);
    return piece_on(board, move.from).kind == XQ_PAWN && ahead >= 0 && files + ahead == 1 &&
           (files == 0 || own_rank(side, move.from) >= XQ_RANKS / 2);
}

static bool is_facing(const XqBoard *board, XqMove line)
{
    XqPoint blockers[XQ_RANKS];
    return piece_on(board, line.from).kind == XQ_GENERAL && line.from.file == line.to.file &&
           find_blockers(board, line, blockers) == 0;
}

static void insert_threats_to(PointSet *set, const XqBoard *board, XqPoint general,
                              unsigned threats)
{
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        const XqMove line = {point_of(point), general};
        const XqPiece piece = piece_on(board, line.from);
        if (piece.kind == XQ_EMPTY || piece.side == piece_on(board, general).side)
            continue;
        const bool aims = piece.kind != XQ_ELEPHANT && has_path(board, line);
        const int excess = aims ? abs(excess_blockers(board, line)) : -1;
        const bool attacks =
            (threats & THREAT_ATTACK) && (excess == 0 || is_pawn_step(board, line));
        const bool is_blocked = (threats & THREAT_BLOCKED) && excess == 1;
        if (attacks || is_blocked || ((threats & THREAT_FACING) && is_facing(board, line)))
            insert_point(set, line.from);
        if (is_blocked || (attacks && (threats & THREAT_SCREEN)))
            insert_blockers(set, board, line);
    }
}

/* A board may have any number of generals. */
static void insert_threats(PointSet *set, const XqBoard *board, XqSide side, unsigned threats)
{
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        if (!holds(board, point_of(point), side, XQ_GENERAL))
            continue;
        set->has[point] |= (threats & THREAT_GENERAL) != 0;
        insert_threats_to(set, board, point_of(point), threats);
    }
}

/* A leg or an eye, empty or not, or the pieces in the way of a rook or a cannon. */
static void insert_obstacles(PointSet *set, const XqBoard *board, XqMove move)
{
    const XqKind kind = piece_on(board, move.from).kind;
    if (kind == XQ_HORSE || kind == XQ_ELEPHANT)
        insert_point(set, (XqPoint){move.from.file + (move.to.file - move.from.file) / 2,
                                    move.from.rank + (move.to.rank - move.from.rank) / 2});
    else
        insert_blockers(set, board, move);
}

static void insert_move_deciders(PointSet *set, const XqPosition *position, const Claim *claim)
{
    const XqMove move = move_of(claim->move);
    XqBoard board = position->board;
    if (!xq_is_on_board(move.from) || !xq_is_on_board(move.to))
        return;
    static const char *const path_rules[] = {"elephant.eye", "horse.leg",     "rook.path",
                                             "cannon.path",  "cannon.screen", NULL};
    const bool is_about_path = *claim->rule == '\0' || find_name(path_rules, claim->rule) >= 0;
    if (is_about_path && has_path(&board, move) &&
        (excess_blockers(&board, move) == 0) == claim->is_yes)
        insert_obstacles(set, &board, move);
    if (is_same(claim->rule, "move.own-piece"))
        insert_point(set, move.to);

    const XqPiece piece = piece_on(&board, move.from);
    board.points[move.from.rank][move.from.file] = (XqPiece){0};
    board.points[move.to.rank][move.to.file] = piece;
    if (is_same(claim->rule, "general.facing"))
        insert_threats(set, &board, position->turn, THREAT_FACING);
    else if (is_same(claim->rule, "check.exposed") || is_same(claim->rule, "check.unanswered"))
        insert_threats(set, &board, position->turn, THREAT_ATTACK | THREAT_SCREEN);
}

/* The pieces of a kind that has too many, or the palace of a side that has no general. */
static void insert_wrong_army(PointSet *set, const XqBoard *board, XqSide side)
{
    int counts[XQ_PAWN + 1] = {0};
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        const XqPiece piece = piece_on(board, point_of(point));
        counts[piece.kind] += piece.side == side;
    }
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        const XqPiece piece = piece_on(board, point_of(point));
        const int most = piece.kind == XQ_PAWN ? 5 : piece.kind == XQ_GENERAL ? 1 : 2;
        set->has[point] |=
            piece.kind != XQ_EMPTY && piece.side == side && counts[piece.kind] > most;
        set->has[point] |= counts[XQ_GENERAL] == 0 && is_in_palace(side, point_of(point));
    }
}

static bool is_misplaced(const XqBoard *board, XqPoint point)
{
    const XqPiece piece = piece_on(board, point);
    const XqSide side = (XqSide)piece.side;
    const int rank = own_rank(side, point);
    const bool is_at_home = rank < XQ_RANKS / 2;
    /* Of ranks 3 and 4, where a pawn stands before the river, the one that it is not on. */
    const XqPoint other = {point.file, (side == XQ_RED ? 7 : 11) - point.rank};
    switch (piece.kind) {
    case XQ_GENERAL:
        return !is_in_palace(side, point);
    case XQ_ADVISOR:
        return !is_in_palace(side, point) || (point.file + rank) % 2 == 0;
    case XQ_ELEPHANT:
        return !is_at_home || rank % 2 != 0 || (point.file + rank) % 4 != 2;
    case XQ_PAWN:
        return is_at_home &&
               (point.file % 2 != 0 || rank < 3 || holds(board, other, side, XQ_PAWN));
    default:
        return false;
    }
}

static void insert_flaws(PointSet *set, const XqPosition *position, const char *rule)
{
    const XqBoard *board = &position->board;
    const XqSide waiting = position->turn == XQ_RED ? XQ_BLACK : XQ_RED;
    if (is_same(rule, "position.facing")) {
        insert_threats(set, board, waiting, THREAT_GENERAL | THREAT_FACING);
    } else if (is_same(rule, "position.check")) {
        insert_threats(set, board, waiting, THREAT_GENERAL | THREAT_ATTACK | THREAT_SCREEN);
    } else if (is_same(rule, "position.army")) {
        insert_wrong_army(set, board, XQ_RED);
        insert_wrong_army(set, board, XQ_BLACK);
    }
    for (int point = 0; is_same(rule, "position.points") && point < XIANGQI_POINTS; point++)
        set->has[point] |= is_misplaced(board, point_of(point));
}

/* Where the pieces stand that made the last `count` moves. */
static void insert_last_movers(PointSet *set, const XqGame *game, int count)
{
    for (int ply = xq_game_plies(game); ply-- > 0 && count-- > 0;)
        insert_point(set, xq_game_move(game, ply).to);
}

/* Whether a result turns on the mover's general: it is said to be mated, or is in check. */
static bool is_about_mate(const XqPosition *position, const Claim *claim)
{
    if (*claim->rule != '\0')
        return is_same(claim->rule, "end.checkmate") || is_same(claim->rule, "end.stalemate");
    PointSet attackers = {0};
    insert_threats(&attackers, &position->board, position->turn, THREAT_ATTACK);
    return (claim->is_yes || claim->winner != NULL) && point_set_count(&attackers) > 0;
}

void xiangqi_find_deciders(const Match *match, const Claim *claim, PointSet *set)
{
    const XqGame *game = (const XqGame *)match;
    const XqProfile *profile = xq_game_profile(game);
    const XqPosition *position = xq_game_position(game);
    const bool can_fly = profile->name == XQ_KING_CAPTURE && profile->facing == XQ_FACING_CAPTURE;
    const unsigned checks = can_fly ? THREAT_ATTACK | THREAT_FACING : THREAT_ATTACK;
    const unsigned whole_check = checks | THREAT_SCREEN | THREAT_GENERAL;
    unsigned threats = 0;
    if (claim->move != NULL)
        insert_move_deciders(set, position, claim);
    else if (claim->query == QUERY_VALID)
        insert_flaws(set, position, claim->rule);
    else if (claim->query == QUERY_CHECK)
        threats = claim->is_yes ? whole_check : THREAT_GENERAL | THREAT_BLOCKED;
    else if (claim->query == QUERY_POSITION || is_same(claim->rule, "end.general-captured"))
        insert_last_movers(set, game, 1);
    else if (claim->query != QUERY_RESULT)
        threats = checks;
    else if (starts_with(claim->rule, "repetition."))
        insert_last_movers(set, game, 2);
    else if (is_about_mate(position, claim))
        threats = whole_check;
    insert_threats(set, &position->board, position->turn, threats);
}
