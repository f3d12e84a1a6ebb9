#include "game/xiangqi/deciders.h"

#include "game/xiangqi/move_features.h"
#include "game/xiangqi/spelling.h"

typedef enum {
    THREAT_ATTACK = 1 << 0,
    THREAT_FACING = 1 << 1,
    THREAT_SCREEN = 1 << 2 /* of a cannon that attacks */
} Threat;

static void insert_point(PointSet *set, XqPoint point)
{
    set->has[point.rank][point.file] = true;
}

static void insert_blockers(PointSet *set, const XqBoard *board, XqMove move)
{
    XqPoint blockers[XQ_RANKS];
    int count = find_blockers(board, move, blockers);
    for (int i = 0; i < count; i++)
        insert_point(set, blockers[i]);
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
    for (int point = 0; point < XQ_FILES * XQ_RANKS; point++) {
        XqMove line = {{point % XQ_FILES, point / XQ_FILES}, general};
        XqPiece piece = piece_on(board, line.from);
        if (piece.kind == XQ_EMPTY || piece.side == piece_on(board, general).side)
            continue;
        bool attacks = (threats & THREAT_ATTACK) && is_attacking(board, line.from, general);
        if (attacks || ((threats & THREAT_FACING) && is_facing(board, line)))
            insert_point(set, line.from);
        if (attacks && (threats & THREAT_SCREEN))
            insert_blockers(set, board, line);
    }
}

/* A board may have any number of generals. */
static PointSet find_threats(const XqBoard *board, XqSide side, unsigned threats)
{
    PointSet set = {0};
    for (int point = 0; point < XQ_FILES * XQ_RANKS; point++) {
        XqPoint general = {point % XQ_FILES, point / XQ_FILES};
        if (piece_on(board, general).kind == XQ_GENERAL && piece_on(board, general).side == side)
            insert_threats_to(&set, board, general, threats);
    }
    return set;
}

static PointSet threats_after(const XqPosition *position, XqMove move, unsigned threats)
{
    XqPosition after = *position;
    xq_position_play(&after, move);
    return find_threats(&after.board, position->turn, threats);
}

/* The move must have the piece's shape. */
static PointSet obstacles(const XqBoard *board, XqMove move)
{
    PointSet set = {0};
    XqPiece piece = piece_on(board, move.from);
    if (piece.kind == XQ_HORSE || piece.kind == XQ_ELEPHANT)
        insert_point(&set, (XqPoint){move.from.file + (move.to.file - move.from.file) / 2,
                                     move.from.rank + (move.to.rank - move.from.rank) / 2});
    else
        insert_blockers(&set, board, move);
    return set;
}

PointSet move_deciders(const XqProfile *profile, const XqPosition *position, XqMove move)
{
    switch (xq_move_refusal(profile, position, move)) {
    case XQ_RULE_NONE:
    case XQ_RULE_ELEPHANT_EYE:
    case XQ_RULE_HORSE_LEG:
    case XQ_RULE_ROOK_PATH:
    case XQ_RULE_CANNON_PATH:
    case XQ_RULE_CANNON_SCREEN:
        return obstacles(&position->board, move);
    case XQ_RULE_GENERAL_FACING:
        return threats_after(position, move, THREAT_FACING);
    case XQ_RULE_CHECK_EXPOSED:
    case XQ_RULE_CHECK_UNANSWERED:
        return threats_after(position, move, THREAT_ATTACK | THREAT_SCREEN);
    default:
        return (PointSet){0};
    }
}

PointSet checking_pieces(const XqProfile *profile, const XqPosition *position)
{
    bool can_fly = profile->name == XQ_KING_CAPTURE && profile->facing == XQ_FACING_CAPTURE;
    return find_threats(&position->board, position->turn,
                        can_fly ? THREAT_ATTACK | THREAT_FACING : THREAT_ATTACK);
}
