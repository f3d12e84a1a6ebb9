/* How faults in Xiangqi's rules spread, and the boards on which to look for them. */
#include "base/memory.h"
#include "game/xiangqi/move_features.h"
#include "game/xiangqi/spelling.h"
#include "game/xiangqi/xiangqi.h"

#include <string.h>

enum {
    POINTS = XQ_FILES * XQ_RANKS
};

static void examine(const Match *match, const char *move, MoveFeatures *features)
{
    xiangqi_examine((const XqGame *)match, move, features);
}

static const char *rule_of_query(const Match *match, Query query, const char *given)
{
    const XqGame *game = (const XqGame *)match;
    const int quiet_plies = xq_game_position(game)->quiet_plies;
    switch (query) {
    case QUERY_CHECK:
        return "check.detect";
    case QUERY_UNDO:
        return "history.undo";
    case QUERY_VALID:
        return "position.points";
    case QUERY_WRITE:
    case QUERY_READ:
        return "notation.script";
    case QUERY_POSITION:
        return quiet_plies < xq_game_plies(game) ? "move.capture" : "history.play";
    case QUERY_RESULT:
        if (is_same(given, "draw") && xq_game_profile(game)->name == XQ_TOURNAMENT)
            return quiet_plies > XQ_USUAL_MOVE_LIMIT / 4 ? "end.move-limit" : "end.material";
        return xiangqi.is_in_check(match) ? "end.checkmate" : "end.stalemate";
    case QUERY_MOVES:
    case QUERY_LEGAL:
    case QUERY_PERFT:
        break;
    }
    return "move.list";
}

static const char *rule_of_move(const Match *match, const char *move)
{
    return xiangqi.move_refusal(match, move);
}

static bool has_tandem(const char *fen)
{
    const XqPosition position = position_of(fen);
    for (int file = 0; file < XQ_FILES; file++) {
        int counts[XQ_PAWN + 1] = {0};
        for (int rank = 0; rank < XQ_RANKS; rank++) {
            const XqPiece piece = position.board.points[rank][file];
            if (piece.kind != XQ_EMPTY && piece.side == position.turn && ++counts[piece.kind] > 1)
                return true;
        }
    }
    return false;
}

static bool can_cause(const char *fault, const char *symptom, const char *position)
{
/* Rule ids are not translated. */
#define SAFETY "check.* end.* repetition.* position.check move.list"
    static const struct {
        const char *fault;
        const char *symptom;
        const char *pieces; /* one of which must be on the board; "/" is on every board */
    } spreads[] = {         /* not translated */
                   {"horse.*", SAFETY, "Nn"},
                   {"rook.*", SAFETY, "Rr"},
                   {"cannon.*", SAFETY, "Cc"},
                   {"pawn.*", SAFETY, "Pp"},
                   {"elephant.*", SAFETY, "Bb"},
                   {"advisor.*", SAFETY, "Aa"},
                   {"general.step general.palace", "end.* move.list", "/"},
                   {"general.facing", "end.* position.facing check.detect move.list", "/"},
                   {"board.* turn.* move.own-piece move.capture", SAFETY, "/"},
                   {"notation.file", "notation.*", "/"},
                   {"notation.direction", "notation.script notation.tandem notation.plain", "/"},
                   {"notation.tandem", "notation.script notation.plain", "/"},
                   {"check.detect", "check.exposed check.unanswered", "/"},
                   {"check.exposed", "check.unanswered", "/"},
                   {"check.*", "end.* repetition.* position.check move.list", "/"},
                   {"history.play", "move.capture history.undo end.* move.list", "/"},
                   {"move.capture history.undo", "history.undo move.list", "/"}};
    if (is_same(fault, "notation.tandem") && !has_tandem(position))
        return false;
    for (size_t i = 0; i < COUNT_OF(spreads) && !is_same(fault, symptom); i++) {
        if (rule_id_matches(fault, spreads[i].fault) &&
            rule_id_matches(symptom, spreads[i].symptom) &&
            strcspn(position, spreads[i].pieces) < strcspn(position, " "))
            return true;
    }
    return false;
}

/* The last piece between the generals can go only if one of them steps aside. So each removal comes
 * five times: alone, and with either general a file to the left or the right. */
static bool write_simpler_position(const char *fen, int index, Text *simpler)
{
    XqPosition position = position_of(fen);
    XqPiece *removable[POINTS];
    int count = 0;
    for (int point = 0; point < POINTS; point++) {
        removable[count] = &position.board.points[point / XQ_FILES][point % XQ_FILES];
        count += removable[count]->kind > XQ_GENERAL;
    }
    if (index >= 5 * count)
        return false;
    *removable[index % count] = (XqPiece){0};

    int step = index / count - 1;
    XqPoint general;
    if (step >= 0 && find_general(&position.board, (XqSide)(step / 2), &general)) {
        XqPoint aside = {general.file + (step % 2 == 0 ? -1 : 1), general.rank};
        XqPiece *rank = position.board.points[general.rank];
        if (xq_is_on_board(aside) && rank[aside.file].kind == XQ_EMPTY) {
            rank[aside.file] = rank[general.file];
            rank[general.file] = (XqPiece){0};
        }
    }
    text_add_fen(simpler, &position);
    return true;
}

static void write_random_position(Random *random, Text *fen)
{
    static const XqProfile lenient = {.name = XQ_KING_CAPTURE};
    XqPosition position = {.turn = (XqSide)random_below(random, 2), .move_number = 1};
    for (int side = XQ_RED; side <= XQ_BLACK; side++) {
        int rank = random_below(random, 3);
        position.board
            .points[side == XQ_RED ? rank : XQ_RANKS - 1 - rank][3 + random_below(random, 3)] =
            (XqPiece){XQ_GENERAL, (uint8_t)side};
    }
    for (int pieces = 1 + random_below(random, 20); pieces > 0; pieces--) {
        XqPiece piece = {(uint8_t)(XQ_ADVISOR + random_below(random, 6)),
                         (uint8_t)random_below(random, 2)};
        for (int tries = 0; tries < 30; tries++) {
            XqPiece *point =
                &position.board
                     .points[random_below(random, XQ_RANKS)][random_below(random, XQ_FILES)];
            if (point->kind != XQ_EMPTY)
                continue;
            *point = piece;
            if (xq_position_refusal(&lenient, &position) == XQ_RULE_NONE)
                break;
            *point = (XqPiece){0};
        }
    }
    text_add_fen(fen, &position);
}

const DiagnosisHooks xiangqi_hooks = {
    .examine = examine,
    .write_trait_phrase = xiangqi_write_trait,
    .rule_of_query = rule_of_query,
    .rule_of_move = rule_of_move,
    .can_cause = can_cause,
    .write_simpler_position = write_simpler_position,
    .write_random_position = write_random_position,
};
