#include "game/xiangqi/move_features.h"

#include "game/xiangqi/spelling.h"

#include <stdlib.h>

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

static int16_t direction_of(XqPoint from, XqPoint to)
{
    int files = to.file - from.file;
    int ranks = to.rank - from.rank;
    if (abs(files * ranks) != 2) {
        files = sign(files);
        ranks = sign(ranks);
    }
    return (int16_t)(DIRECTION_WIDTH * (ranks + 2) + files + 2);
}

static int distance(XqPoint from, XqPoint to)
{
    int files = abs(to.file - from.file);
    int ranks = abs(to.rank - from.rank);
    return files > ranks ? files : ranks;
}

static int16_t occupant(XqPiece piece, XqSide side)
{
    if (piece.kind == XQ_EMPTY)
        return OCCUPANT_NONE;
    return piece.side == side ? OCCUPANT_OWN : OCCUPANT_ENEMY;
}

int find_blockers(const XqBoard *board, XqMove move, XqPoint blockers[XQ_RANKS])
{
    int files = move.to.file - move.from.file;
    int ranks = move.to.rank - move.from.rank;
    if (files != 0 && ranks != 0) {
        blockers[0] = (XqPoint){move.from.file + files / 2, move.from.rank + ranks / 2};
        return distance(move.from, move.to) == 2 && piece_on(board, blockers[0]).kind != XQ_EMPTY;
    }
    int count = 0;
    for (int n = 1; n < distance(move.from, move.to); n++) {
        blockers[count] =
            (XqPoint){move.from.file + n * sign(files), move.from.rank + n * sign(ranks)};
        count += piece_on(board, blockers[count]).kind != XQ_EMPTY;
    }
    return count;
}

bool is_attacking(const XqBoard *board, XqPoint from, XqPoint to)
{
    XqPosition position = {.board = *board, .turn = (XqSide)piece_on(board, from).side};
    return xq_move_refusal(&(XqProfile){.name = XQ_KING_CAPTURE}, &position, (XqMove){from, to}) ==
           XQ_RULE_NONE;
}

bool find_general(const XqBoard *board, XqSide side, XqPoint *general)
{
    for (int point = 0; point < XQ_FILES * XQ_RANKS; point++) {
        *general = (XqPoint){point % XQ_FILES, point / XQ_FILES};
        if (piece_on(board, *general).kind == XQ_GENERAL && piece_on(board, *general).side == side)
            return true;
    }
    return false;
}

/* A rule that fits only some of a piece's moves is blamed before its shape rule. An obstacle
 * rule, which fits nearly any move on a crowded board, is blamed after it. */
typedef enum {
    PENALTY_NARROW,
    PENALTY_SHAPE,
    PENALTY_OBSTACLE,
    PENALTY_ALL_PIECES,
    PENALTY_ALL_MOVES = 10
} Penalty;

static void suspect(MoveFeatures *features, const char *rule, int detail, Penalty penalty)
{
    for (int i = 0; i < features->suspect_count; i++) {
        if (is_same(features->suspects[i].rule, rule) && features->suspects[i].detail == detail)
            return;
    }
    if (features->suspect_count < MAX_SUSPECTS)
        features->suspects[features->suspect_count++] =
            (Suspect){rule, (int16_t)detail, (int16_t)penalty};
}

/* 2 if only an obstacle or the way it faces keeps the piece from attacking, 1 if it is close. */
static int nearness(XqKind kind, XqPoint from, XqPoint general)
{
    int files = abs(general.file - from.file);
    int ranks = abs(general.rank - from.rank);
    if (kind == XQ_ROOK || kind == XQ_CANNON)
        return files == 0 || ranks == 0 ? 2 : 0;
    if (kind == XQ_HORSE ? files * ranks == 2 : kind == XQ_PAWN && files + ranks == 1)
        return 2;
    return distance(from, general) <= 2;
}

/* The traits and suspects that come from what attacks, or nearly attacks, the side's general. */
static void examine_attacks(const XqBoard *board, XqSide side, MoveFeatures *features)
{
    XqPoint general;
    if (!find_general(board, side, &general))
        return;
    int16_t *traits = features->traits;
    traits[TRAIT_ATTACKERS] = 0;
    for (int point = 0; point < XQ_FILES * XQ_RANKS; point++) {
        XqPoint from = {point % XQ_FILES, point / XQ_FILES};
        XqPiece piece = piece_on(board, from);
        int near =
            occupant(piece, side) == OCCUPANT_ENEMY ? nearness(piece.kind, from, general) : 0;
        if (near == 2 && is_attacking(board, from, general)) {
            traits[TRAIT_ATTACKERS]++;
            traits[TRAIT_ATTACKER] = piece.kind;
            traits[TRAIT_ATTACK_DIRECTION] = direction_of(general, from);
        } else if (near > 0) {
            suspect(features, "check.exposed", 2 * piece.kind, PENALTY_ALL_PIECES);
            if (near == 2) {
                suspect(features, "check.exposed", 2 * piece.kind + 1, PENALTY_ALL_PIECES);
                traits[TRAIT_NEAR_ATTACKER] = piece.kind;
                traits[TRAIT_NEAR_DIRECTION] = direction_of(general, from);
            }
        }
    }
}

static void describe_move(const XqPosition *position, XqMove move, int16_t *traits)
{
    const XqBoard *board = &position->board;
    XqPiece target = piece_on(board, move.to);
    int forward = position->turn == XQ_RED ? 1 : -1;
    traits[TRAIT_PIECE] = piece_on(board, move.from).kind;
    traits[TRAIT_TARGET] = occupant(target, position->turn);
    traits[TRAIT_VICTIM] = (int16_t)(target.kind != XQ_EMPTY ? target.kind : NO_TRAIT);
    traits[TRAIT_HEADING] = (int16_t)(1 + forward * sign(move.to.rank - move.from.rank));
    traits[TRAIT_DIRECTION] = direction_of(move.from, move.to);
    if (!xq_is_on_board(move.from) || !xq_is_on_board(move.to))
        return;
    traits[TRAIT_DISTANCE] = (int16_t)distance(move.from, move.to);
    traits[TRAIT_FROM_FILE] = (int16_t)move.from.file;
    traits[TRAIT_FROM_RANK] = (int16_t)move.from.rank;
    traits[TRAIT_TO_EDGE] =
        (int16_t)(move.to.file % (XQ_FILES - 1) == 0 || move.to.rank % (XQ_RANKS - 1) == 0);
    traits[TRAIT_TO_OWN_RANK] = (int16_t)(forward > 0 ? move.to.rank : XQ_RANKS - 1 - move.to.rank);
    traits[TRAIT_TO_FILE] = (int16_t)move.to.file;
    traits[TRAIT_TO_RANK] = (int16_t)move.to.rank;

    XqPoint blockers[XQ_RANKS];
    int count = find_blockers(board, move, blockers);
    if (count > 0 || traits[TRAIT_PIECE] == XQ_CANNON)
        traits[TRAIT_BLOCKERS] = (int16_t)count;
    if (count == 1) {
        traits[TRAIT_BLOCKER] = occupant(piece_on(board, blockers[0]), position->turn);
        traits[TRAIT_BLOCKER_KIND] = piece_on(board, blockers[0]).kind;
    }
}

static bool has_neighbour(const XqBoard *board, XqPoint point)
{
    int pieces = 0;
    for (int i = 0; i < 9; i++) {
        XqPoint beside = {point.file + i % 3 - 1, point.rank + i / 3 - 1};
        pieces += i != 4 && piece_on(board, beside).kind != XQ_EMPTY;
    }
    return pieces > 0;
}

static void suspect_the_piece(const XqPosition *position, XqMove move, MoveFeatures *features)
{
    static const char *const shapes[] = {
        [XQ_GENERAL] = "general.step",   [XQ_ADVISOR] = "advisor.step",
        [XQ_ELEPHANT] = "elephant.step", [XQ_HORSE] = "horse.step",
        [XQ_ROOK] = "rook.line",         [XQ_CANNON] = "cannon.line",
        [XQ_PAWN] = "pawn.step"};
    const XqKind kind = (XqKind)features->traits[TRAIT_PIECE];
    const int own_rank = features->traits[TRAIT_TO_OWN_RANK];
    if (kind <= XQ_ADVISOR && (move.to.file != 4 || own_rank != 1))
        suspect(features, kind == XQ_GENERAL ? "general.palace" : "advisor.palace", 0,
                PENALTY_NARROW);
    if (kind == XQ_ELEPHANT && own_rank == 4)
        suspect(features, "elephant.river", 0, PENALTY_NARROW);
    if (kind == XQ_PAWN && move.to.rank == move.from.rank)
        suspect(features, "pawn.river", 0, PENALTY_NARROW);
    if (kind == XQ_CANNON && features->traits[TRAIT_TARGET] == OCCUPANT_ENEMY)
        suspect(features, "cannon.screen", 0, PENALTY_NARROW);
    suspect(features, shapes[kind], 0, PENALTY_SHAPE);

    if (kind == XQ_HORSE || kind == XQ_ELEPHANT) {
        const char *obstacle = kind == XQ_HORSE ? "horse.leg" : "elephant.eye";
        if (has_neighbour(&position->board, move.from))
            suspect(features, obstacle, 0, PENALTY_OBSTACLE);
        if (has_neighbour(&position->board, move.to))
            suspect(features, obstacle, 1, PENALTY_OBSTACLE);
    }
}

static void suspect_all_pieces(const XqBoard *after, MoveFeatures *features)
{
    if (features->traits[TRAIT_TARGET] == OCCUPANT_ENEMY)
        suspect(features, "move.capture", 0, PENALTY_ALL_PIECES);
    if (features->traits[TRAIT_TO_EDGE])
        suspect(features, "board.bounds", 0, PENALTY_ALL_PIECES);
    if (features->traits[TRAIT_WAS_IN_CHECK])
        suspect(features, "check.unanswered", 0, PENALTY_ALL_PIECES);
    XqPoint red;
    XqPoint black;
    if (find_general(after, XQ_RED, &red) && find_general(after, XQ_BLACK, &black) &&
        red.file == black.file)
        suspect(features, "general.facing", 0, PENALTY_ALL_PIECES);
}

void xiangqi_examine(const XqGame *game, const char *text, MoveFeatures *features)
{
    const XqPosition *position = xq_game_position(game);
    const XqProfile *profile = xq_game_profile(game);
    features->suspect_count = 0;
    features->counted = 0;
    for (int i = 0; i < MAX_TRAITS; i++)
        features->traits[i] = NO_TRAIT;
    features->traits[TRAIT_SIDE] = (int16_t)position->turn;
    if (text == NULL) {
        examine_attacks(&position->board, position->turn, features);
        features->suspect_count = 0;
        return;
    }

    XqMove move = move_of(text);
    describe_move(position, move, features->traits);
    XqRule refusal = xq_move_refusal(profile, position, move);
    if (refusal != XQ_RULE_NONE && refusal != XQ_RULE_CHECK_EXPOSED &&
        refusal != XQ_RULE_CHECK_UNANSWERED)
        return;

    XqPosition after = *position;
    xq_position_play(&after, move);
    features->traits[TRAIT_WAS_IN_CHECK] =
        xq_is_in_check(profile, &position->board, position->turn);
    suspect_the_piece(position, move, features);
    suspect_all_pieces(&after.board, features);
    examine_attacks(&after.board, position->turn, features);
    suspect(features, "turn.order", 0, PENALTY_ALL_MOVES);
    if (refusal != XQ_RULE_NONE)
        features->suspect_count = 0;
}
