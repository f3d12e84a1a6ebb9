#include "game/xiangqi/suspects.h"

#include "base/hash.h"
#include "game/xiangqi/spelling.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEW_PIECES = 6, /* on so small a board, even a far piece may be taken for an attacker */
    NEARLY_ALL_PIECES = 28
};

/* A suspect whose detail is made of the traits that follow. */
#define SUSPECT(features, rule, role, point, ...)                                                  \
    suspect(features, (Suspect){rule, role, 0, point}, (const int[]){__VA_ARGS__, NO_TRAIT})

static void suspect(MoveFeatures *features, Suspect suspect, const int *traits)
{
    uint64_t detail = hash_number(HASH_START, suspect.detail);
    for (; *traits != NO_TRAIT; traits++)
        detail = hash_number(hash_number(detail, *traits), features->traits[*traits]);
    suspect.detail = (int)(detail >> 33);
    move_features_suspect(features, suspect);
}

void xiangqi_suspect_attackers(const XqBoard *board, XqSide side, bool near, MoveFeatures *features)
{
    XqPoint general;
    if (!find_general(board, side, &general))
        return;
    const bool is_sparse = near && count_pieces(board) <= FEW_PIECES;
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        const XqPiece piece = piece_on(board, point_of(point));
        if (piece.kind <= XQ_GENERAL || piece.side == side)
            continue;
        const int aim = nearness(piece.kind, point_of(point), general);
        const bool attacks = aim == 2 && is_attacking(board, point_of(point), general);
        const bool has_crossed = (point < XIANGQI_POINTS / 2) == (side == XQ_RED);
        if (attacks != near && (aim > 0 || has_crossed || is_sparse))
            move_features_suspect(features, (Suspect){"check.detect", SUSPECT_ATTACKER,
                                                      4 * piece.kind + aim + attacks, point});
    }
}

static bool is_on_opening_point(XqPiece piece, XqPoint point)
{
    static const char *const ranks[XQ_RANKS] = {"RNBAKABNR", [2] = ".C.....C.",
                                                "P.P.P.P.P", [6] = "p.p.p.p.p",
                                                ".c.....c.", [9] = "rnbakabnr"};
    return ranks[point.rank] != NULL && ranks[point.rank][point.file] == xq_piece_letter(piece);
}

/* The ways in which a program's table or loop for the piece may leave the move out. */
static void suspect_the_move(const XqPosition *position, XqMove move, MoveFeatures *features)
{
    static const char *const shapes[] = {
        [XQ_GENERAL] = "general.step",   [XQ_ADVISOR] = "advisor.step",
        [XQ_ELEPHANT] = "elephant.step", [XQ_HORSE] = "horse.step",
        [XQ_ROOK] = "rook.line",         [XQ_CANNON] = "cannon.line",
        [XQ_PAWN] = "pawn.step"};
    const int kind = features->traits[TRAIT_PIECE];
    const char *shape =
        kind == XQ_PAWN && move.to.rank == move.from.rank ? "pawn.river" : shapes[kind];
    const char *area = kind == XQ_GENERAL   ? "general.palace"
                       : kind == XQ_ADVISOR ? "advisor.palace"
                       : kind == XQ_ELEPHANT && features->traits[TRAIT_TO_OWN_RANK] == 4
                           ? "elephant.river"
                           : shape;
    const bool jumps = kind == XQ_CANNON && features->traits[TRAIT_TARGET] == OCCUPANT_ENEMY;
    if (jumps) {
        SUSPECT(features, "cannon.screen", SUSPECT_MOVE, NO_POINT, TRAIT_SIDE, TRAIT_DIRECTION);
        SUSPECT(features, "cannon.screen", SUSPECT_MOVE, NO_POINT, TRAIT_BLOCKER);
        SUSPECT(features, "cannon.screen", SUSPECT_MOVE, NO_POINT, TRAIT_BLOCKER_KIND);
    }
    SUSPECT(features, shape, SUSPECT_MOVE, NO_POINT, TRAIT_SIDE, TRAIT_DIRECTION);
    if (is_on_opening_point(piece_on(&position->board, move.from), move.from) &&
        count_pieces(&position->board) >= NEARLY_ALL_PIECES)
        SUSPECT(features, "position.opening", SUSPECT_ABSENT, point_number(move.from),
                TRAIT_FROM_FILE, TRAIT_FROM_RANK);
    SUSPECT(features, area, SUSPECT_MOVE, NO_POINT, TRAIT_SIDE, TRAIT_TO_RANK);
    SUSPECT(features, area, SUSPECT_MOVE, NO_POINT, TRAIT_SIDE, TRAIT_TO_FILE);
    SUSPECT(features, shape, SUSPECT_MOVE, NO_POINT, TRAIT_DISTANCE);
    SUSPECT(features, shape, SUSPECT_MOVE, NO_POINT, TRAIT_FROM_RANK, TRAIT_TO_RANK);
    SUSPECT(features, shape, SUSPECT_MOVE, NO_POINT, TRAIT_FROM_FILE, TRAIT_TO_FILE);
    if (move.to.file % (XQ_FILES - 1) == 0)
        SUSPECT(features, "board.bounds", SUSPECT_MOVE, NO_POINT, TRAIT_TO_FILE);
    if (move.to.rank % (XQ_RANKS - 1) == 0)
        SUSPECT(features, "board.bounds", SUSPECT_MOVE, NO_POINT, TRAIT_TO_RANK);
    SUSPECT(features, features->suspects[0].rule, SUSPECT_EXACT, NO_POINT, TRAIT_SIDE,
            TRAIT_FROM_FILE, TRAIT_FROM_RANK, TRAIT_TO_FILE, TRAIT_TO_RANK, TRAIT_BLOCKER,
            TRAIT_BLOCKER_KIND);
}

/* Pieces next to either end, where a leg, an eye or a path may be sought by mistake. */
static void suspect_the_neighbours(const XqBoard *board, XqMove move, MoveFeatures *features)
{
    static const char *const obstacles[XQ_PAWN + 1] = {[XQ_ELEPHANT] = "elephant.eye",
                                                       [XQ_HORSE] = "horse.leg",
                                                       [XQ_ROOK] = "rook.path",
                                                       [XQ_CANNON] = "cannon.path"};
    const int kind = features->traits[TRAIT_PIECE];
    for (int point = 0; obstacles[kind] != NULL && point < XIANGQI_POINTS; point++) {
        const XqPoint at = point_of(point);
        const int from = distance(at, move.from);
        const int to = distance(at, move.to);
        const int files = at.file - move.from.file;
        const int ranks = at.rank - move.from.rank;
        const bool is_in_line =
            files * (move.to.rank - move.from.rank) == ranks * (move.to.file - move.from.file);
        if (piece_on(board, at).kind == XQ_EMPTY || from == 0 || to == 0 || (from > 1 && to > 1) ||
            (kind >= XQ_ROOK && (!is_in_line || from + to == distance(move.from, move.to))))
            continue;
        const int offset = kind >= XQ_ROOK ? from < to : files * XQ_RANKS + ranks;
        suspect(features, (Suspect){obstacles[kind], SUSPECT_PIECE, offset, point},
                (const int[]){TRAIT_DIRECTION, NO_TRAIT});
    }
}

static void suspect_the_pieces(const XqPosition *position, const XqBoard *after, XqMove move,
                               MoveFeatures *features)
{
    const int first = features->suspect_count;
    if (features->traits[TRAIT_WAS_IN_CHECK])
        xiangqi_suspect_attackers(&position->board, position->turn, false, features);
    for (Suspect *checker = &features->suspects[first];
         checker < &features->suspects[features->suspect_count]; checker++) {
        const int answer = checker->point == point_number(move.to)
                               ? 2
                               : features->traits[TRAIT_PIECE] == XQ_GENERAL;
        *checker = (Suspect){"check.unanswered", SUSPECT_PIECE, answer, checker->point};
    }
    XqMove line;
    const bool has_general = find_general(after, position->turn, &line.from);
    if (features->traits[TRAIT_TARGET] == OCCUPANT_ENEMY) {
        const int victim = point_number(move.to);
        if (has_general && nearness((XqKind)features->traits[TRAIT_VICTIM], move.to, line.from) > 0)
            SUSPECT(features, "check.exposed", SUSPECT_PIECE, victim, TRAIT_SIDE);
    }
    /* A cannon's capture is another move without its victim, so no control could test this. */
    if (features->traits[TRAIT_TARGET] == OCCUPANT_ENEMY &&
        features->traits[TRAIT_PIECE] != XQ_CANNON) {
        const int victim = point_number(move.to);
        SUSPECT(features, "move.capture", SUSPECT_PIECE, victim, TRAIT_PIECE);
        SUSPECT(features, "move.capture", SUSPECT_PIECE, victim, TRAIT_PIECE,
                features->traits[TRAIT_PIECE] == XQ_PAWN ? TRAIT_HEADING : TRAIT_SIDE);
        SUSPECT(features, "move.capture", SUSPECT_PIECE, victim, TRAIT_VICTIM);
    }
    xiangqi_suspect_attackers(after, position->turn, true, features);

    XqPoint shields[XQ_RANKS];
    if (has_general &&
        find_general(after, position->turn == XQ_RED ? XQ_BLACK : XQ_RED, &line.to) &&
        line.from.file == line.to.file) {
        const int count = find_blockers(after, line, shields);
        if (count == 1 ||
            (count > 1 && (move.from.file == line.to.file || move.to.file == line.to.file)))
            move_features_suspect(features,
                                  (Suspect){"general.facing", SUSPECT_PIECE,
                                            count == 1 ? piece_on(after, shields[0]).kind : 0,
                                            point_number(line.to)});
    }
    suspect_the_neighbours(&position->board, move, features);
}

void xiangqi_suspect_move(const XqPosition *position, XqMove move, XqRule refusal,
                          MoveFeatures *features)
{
    const char *rule = xq_rule_id(refusal);
    const bool is_in_check =
        refusal == XQ_RULE_CHECK_EXPOSED || refusal == XQ_RULE_CHECK_UNANSWERED;
    const bool flies = refusal == XQ_RULE_GENERAL_STEP &&
                       features->traits[TRAIT_VICTIM] == XQ_GENERAL &&
                       move.from.file == move.to.file && move.from.rank != move.to.rank;
    if (refusal == XQ_RULE_GENERAL_FACING || flies) {
        move_features_suspect(features,
                              (Suspect){"general.facing", SUSPECT_IGNORED, flies, NO_POINT});
        return;
    }
    if (refusal != XQ_RULE_NONE && !is_in_check) {
        const bool is_shape = strstr(rule, ".step") != NULL || strstr(rule, ".line") != NULL;
        const int shape = is_shape ? abs(move.to.file - move.from.file) * XQ_RANKS +
                                         abs(move.to.rank - move.from.rank)
                                   : 0;
        move_features_suspect(features, (Suspect){rule, SUSPECT_IGNORED, shape, NO_POINT});
        return;
    }

    XqPosition after = *position;
    xq_position_play(&after, move);
    if (is_in_check) {
        SUSPECT(features, rule, SUSPECT_IGNORED, NO_POINT, TRAIT_SIDE);
        if (refusal == XQ_RULE_CHECK_EXPOSED)
            SUSPECT(features, "check.unanswered", SUSPECT_IGNORED, NO_POINT, TRAIT_SIDE);
        SUSPECT(features, "check.unanswered", SUSPECT_IGNORED, NO_POINT, TRAIT_ATTACKER,
                TRAIT_ATTACK_DIRECTION);
        xiangqi_suspect_attackers(&after.board, position->turn, false, features);
    } else {
        suspect_the_move(position, move, features);
        suspect_the_pieces(position, &after.board, move, features);
    }
}
