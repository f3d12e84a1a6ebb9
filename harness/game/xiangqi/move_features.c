#include "game/xiangqi/move_features.h"

#include "game/xiangqi/spelling.h"
#include "game/xiangqi/suspects.h"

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

int distance(XqPoint from, XqPoint to)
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
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        *general = point_of(side == XQ_RED ? point : XIANGQI_POINTS - 1 - point);
        const XqPiece piece = board->points[general->rank][general->file];
        if (piece.kind == XQ_GENERAL && piece.side == side)
            return true;
    }
    return false;
}

int count_pieces(const XqBoard *board)
{
    int count = 0;
    for (int rank = 0; rank < XQ_RANKS; rank++) {
        for (int file = 0; file < XQ_FILES; file++)
            count += board->points[rank][file].kind != XQ_EMPTY;
    }
    return count;
}

int nearness(XqKind kind, XqPoint from, XqPoint general)
{
    int files = abs(general.file - from.file);
    int ranks = abs(general.rank - from.rank);
    if (kind == XQ_ROOK || kind == XQ_CANNON)
        return files == 0 || ranks == 0 ? 2 : 0;
    if (kind == XQ_HORSE ? files * ranks == 2 : kind == XQ_PAWN && files + ranks == 1)
        return 2;
    return distance(from, general) <= 2;
}

/* The traits that come from what attacks, or nearly attacks, the side's general. */
static void describe_attacks(const XqBoard *board, XqSide side, MoveFeatures *features)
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
        } else if (near == 2) {
            traits[TRAIT_NEAR_ATTACKER] = piece.kind;
            traits[TRAIT_NEAR_DIRECTION] = direction_of(general, from);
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

/* Along each axis a move goes 0, 1 or 2 points, further, or about the whole board. */
static int shape_of(XqMove move)
{
    const int files = abs(move.to.file - move.from.file);
    const int ranks = abs(move.to.rank - move.from.rank);
    const int across = files <= 2 ? files : 3 + (files >= XQ_FILES - 2);
    const int along = ranks <= 2 ? ranks : 3 + (ranks >= XQ_RANKS - 1);
    return 1 + 5 * across + along;
}

/* From 1: short of the river, on its own bank, on the far bank, beyond, and on the last rank. */
static int pawn_zone(XqSide side, XqPoint point)
{
    static const int zones[XQ_RANKS] = {1, 1, 1, 1, 2, 3, 4, 4, 4, 5};
    return zones[side == XQ_RED ? point.rank : XQ_RANKS - 1 - point.rank];
}

/* Each kind of piece in its own half, in the other or on the last rank; on an edge file or not. */
static uint64_t presence_on(const XqBoard *board)
{
    uint64_t presence = 0;
    for (int i = 0; i < XIANGQI_POINTS; i++) {
        const XqPoint point = point_of(i);
        const XqPiece piece = piece_on(board, point);
        const int part = (pawn_zone((XqSide)piece.side, point) - 1) / 2;
        const bool is_on_edge = point.file % (XQ_FILES - 1) == 0;
        if (piece.kind != XQ_EMPTY)
            presence |= UINT64_C(1) << ((piece.kind * 3 + part) * 2 + is_on_edge);
    }
    return presence;
}

/* Whether a move that its piece's rules refuse would otherwise take its own piece or be unsafe. */
static bool is_masked(const XqProfile *profile, const XqPosition *position, XqMove move,
                      XqRule refusal)
{
    if (refusal == XQ_RULE_NONE || refusal == XQ_RULE_BOARD_BOUNDS ||
        refusal == XQ_RULE_TURN_ORDER || refusal == XQ_RULE_GENERAL_FACING ||
        refusal == XQ_RULE_CHECK_EXPOSED || refusal == XQ_RULE_CHECK_UNANSWERED)
        return false;
    if (refusal != XQ_RULE_MOVE_OWN_PIECE &&
        occupant(piece_on(&position->board, move.to), position->turn) == OCCUPANT_OWN)
        return true;
    XqPosition after = *position;
    xq_position_play(&after, move);
    return xq_is_in_check(profile, &after.board, position->turn);
}

static void examine_state(const XqGame *game, Query query, MoveFeatures *features)
{
    const XqPosition *position = xq_game_position(game);
    const XqProfile *profile = xq_game_profile(game);
    describe_attacks(&position->board, position->turn, features);
    features->presence = presence_on(&position->board);
    if (query == QUERY_CHECK || query == QUERY_VALID) {
        const XqSide side =
            (query == QUERY_CHECK) == (position->turn == XQ_RED) ? XQ_RED : XQ_BLACK;
        xiangqi_suspect_attackers(&position->board, side,
                                  !xq_is_in_check(profile, &position->board, side), features);
    }
    if (query == QUERY_POSITION && xq_game_plies(game) > 0 && position->quiet_plies == 0)
        move_features_suspect(features, (Suspect){"move.capture", SUSPECT_IGNORED, 0, NO_POINT});
    if (query == QUERY_VALID && xq_position_refusal(profile, position) == XQ_RULE_POSITION_FACING)
        move_features_suspect(features, (Suspect){"general.facing", SUSPECT_IGNORED, 0, NO_POINT});
}

void xiangqi_examine(const Match *match, Query query, const char *text, MoveFeatures *features)
{
    const XqGame *game = (const XqGame *)match;
    const XqPosition *position = xq_game_position(game);
    const XqProfile *profile = xq_game_profile(game);
    move_features_clear(features);
    features->traits[TRAIT_SIDE] = (int16_t)position->turn;
    if (text == NULL) {
        examine_state(game, query, features);
        return;
    }

    XqMove move = move_of(text);
    describe_move(position, move, features->traits);
    features->shape = shape_of(move);
    if (features->traits[TRAIT_PIECE] == XQ_PAWN)
        features->zone = pawn_zone(position->turn, move.from);
    XqRule refusal = xq_move_refusal(profile, position, move);
    features->is_masked = is_masked(profile, position, move, refusal);
    if (refusal == XQ_RULE_NONE || refusal == XQ_RULE_CHECK_EXPOSED ||
        refusal == XQ_RULE_CHECK_UNANSWERED) {
        XqPosition after = *position;
        xq_position_play(&after, move);
        features->traits[TRAIT_WAS_IN_CHECK] =
            xq_is_in_check(profile, &position->board, position->turn);
        describe_attacks(&after.board, position->turn, features);
    }
    xiangqi_suspect_move(position, move, refusal, features);
}
