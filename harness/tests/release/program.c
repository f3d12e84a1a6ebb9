/* A user's program, written for release 0.1.0. It uses every function, type, member and constant of
 * that release's headers, and must go on building and passing as it is. */
#include <qiref/checkers.h>
#include <qiref/xiangqi.h>

#include <stdio.h>
#include <string.h>

static int failures;

static void check(bool holds, const char *text, int line)
{
    if (!holds) {
        printf("%s:%d: %s\n", __FILE__, line, text);
        failures++;
    }
}

#define CHECK(condition) check((condition), #condition, __LINE__)
#define CHECK_TEXT(text, expected) CHECK(strcmp((text), (expected)) == 0)

/* The values are 0, 1, 2 and so on. */
#define IN_ORDER(Type, ...)                                                                        \
    do {                                                                                           \
        const Type values[] = {__VA_ARGS__};                                                       \
        for (size_t i = 0; i < sizeof values / sizeof *values; i++)                                \
            check((size_t)values[i] == i, "a value of " #Type " has changed", __LINE__);           \
    } while (0)

static void check_enumerations(void)
{
    IN_ORDER(XqSide, XQ_RED, XQ_BLACK);
    IN_ORDER(XqKind, XQ_EMPTY, XQ_GENERAL, XQ_ADVISOR, XQ_ELEPHANT, XQ_HORSE, XQ_ROOK, XQ_CANNON,
             XQ_PAWN);
    IN_ORDER(XqProfileName, XQ_STANDARD, XQ_KING_CAPTURE, XQ_TOURNAMENT);
    IN_ORDER(XqFacing, XQ_FACING_IGNORED, XQ_FACING_FORBIDDEN, XQ_FACING_CAPTURE);
    IN_ORDER(XqRule, XQ_RULE_NONE, XQ_RULE_BOARD_BOUNDS, XQ_RULE_TURN_ORDER, XQ_RULE_MOVE_OWN_PIECE,
             XQ_RULE_GENERAL_STEP, XQ_RULE_GENERAL_PALACE, XQ_RULE_GENERAL_FACING,
             XQ_RULE_ADVISOR_STEP, XQ_RULE_ADVISOR_PALACE, XQ_RULE_ELEPHANT_STEP,
             XQ_RULE_ELEPHANT_RIVER, XQ_RULE_ELEPHANT_EYE, XQ_RULE_HORSE_STEP, XQ_RULE_HORSE_LEG,
             XQ_RULE_ROOK_LINE, XQ_RULE_ROOK_PATH, XQ_RULE_CANNON_LINE, XQ_RULE_CANNON_PATH,
             XQ_RULE_CANNON_SCREEN, XQ_RULE_PAWN_STEP, XQ_RULE_PAWN_RIVER, XQ_RULE_PAWN_BACKWARD,
             XQ_RULE_CHECK_EXPOSED, XQ_RULE_CHECK_UNANSWERED, XQ_RULE_END_GENERAL_CAPTURED,
             XQ_RULE_END_CHECKMATE, XQ_RULE_END_STALEMATE, XQ_RULE_POSITION_ARMY,
             XQ_RULE_POSITION_POINTS, XQ_RULE_POSITION_FACING, XQ_RULE_POSITION_CHECK,
             XQ_RULE_REPETITION_DRAW, XQ_RULE_REPETITION_CHECK, XQ_RULE_REPETITION_CHASE,
             XQ_RULE_END_MOVE_LIMIT, XQ_RULE_END_MATERIAL);
    IN_ORDER(XqFenError, XQ_FEN_OK, XQ_FEN_BAD_LETTER, XQ_FEN_BAD_RANK_LENGTH,
             XQ_FEN_BAD_RANK_COUNT, XQ_FEN_BAD_SIDE, XQ_FEN_BAD_TAIL);
    IN_ORDER(XqNotation, XQ_CHINESE, XQ_TRADITIONAL, XQ_WXF, XQ_ICCS);
    IN_ORDER(XqReading, XQ_READING_LEGAL, XQ_READING_ILLEGAL, XQ_READING_AMBIGUOUS,
             XQ_READING_NO_PIECE, XQ_READING_MALFORMED);
    IN_ORDER(XqResult, XQ_ONGOING, XQ_RED_WINS, XQ_BLACK_WINS, XQ_DRAW);
    IN_ORDER(XqAttack, XQ_ATTACK_NONE, XQ_ATTACK_BY_GENERAL_OR_PAWN, XQ_ATTACK_ON_PAWN_AT_HOME,
             XQ_ATTACK_OFFERS_EXCHANGE, XQ_ATTACK_ON_PROTECTED, XQ_THREAT_TO_UNPROTECTED,
             XQ_THREAT_TO_STRONGER);
    IN_ORDER(XqNovelty, XQ_NO_NEW_THREAT, XQ_INDIRECT_THREAT, XQ_DIRECT_THREAT);
    IN_ORDER(XqConduct, XQ_PERMITTED, XQ_INDIRECT_CHASE, XQ_DIRECT_CHASE, XQ_PERPETUAL_CHECK);
    IN_ORDER(CcCornerUse, CC_CORNERS_OPEN, CC_CORNERS_PASS, CC_CORNERS_CLOSED);
    IN_ORDER(CcRule, CC_RULE_NONE, CC_RULE_BOARD_BOUNDS, CC_RULE_TURN_ORDER, CC_RULE_TURN_PASS,
             CC_RULE_MOVE_RETURN, CC_RULE_MOVE_OCCUPIED, CC_RULE_STEP_ADJACENT, CC_RULE_STEP_ALONE,
             CC_RULE_HOP_LINE, CC_RULE_HOP_OVER, CC_RULE_HOP_ADJACENT, CC_RULE_HOP_LONG,
             CC_RULE_HOP_CHAIN, CC_RULE_CORNER_REST, CC_RULE_CORNER_LAND, CC_RULE_GOAL_LEAVE,
             CC_RULE_END_WIN, CC_RULE_END_FILLED, CC_RULE_END_RANKS, CC_RULE_END_OVER,
             CC_RULE_POSITION_SEATS, CC_RULE_POSITION_ARMY, CC_RULE_POSITION_CORNER,
             CC_RULE_POSITION_TURN);
    IN_ORDER(CcTextError, CC_TEXT_OK, CC_TEXT_BAD_OWNER, CC_TEXT_BAD_ROW_LENGTH,
             CC_TEXT_BAD_ROW_COUNT, CC_TEXT_BAD_SEATS, CC_TEXT_BAD_TURN);
}

#define PIN(name, value) _Static_assert((name) == (value), #name " has changed")
PIN(XQ_FILES, 9);
PIN(XQ_RANKS, 10);
PIN(XQ_MAX_PLIES, 10000);
PIN(XQ_MAX_MOVES, 1024);
PIN(XQ_MAX_PERFT_DEPTH, 20);
PIN(XQ_FEN_SIZE, 128);
PIN(XQ_MOVE_SIZE, 24);
PIN(XQ_USUAL_REPEATS, 3);
PIN(XQ_USUAL_MOVE_LIMIT, 100);
PIN(XQ_USUAL_CHECKS_COUNTED, 10);
PIN(XQ_NO_CHECKS_COUNTED, -1);
PIN(CC_HOLES, 121);
PIN(CC_CORNERS, 6);
PIN(CC_MARBLES, 10);
PIN(CC_NOBODY, 0);
PIN(CC_NO_HOLE, -1);
PIN(CC_MAX_PLIES, 10000);
PIN(CC_MAX_MOVES, 3660);
PIN(CC_MAX_PATH, 128);
PIN(CC_MAX_PERFT_DEPTH, 20);
PIN(CC_POSITION_SIZE, 152);
PIN(CC_PATH_SIZE, 512);

static XqPosition xiangqi_position(const char *fen)
{
    XqPosition position = {0};
    CHECK(xq_fen_read(fen, &position) == XQ_FEN_OK);
    return position;
}

static XqMove xiangqi_move(const char *text)
{
    XqMove move = {0};
    CHECK(xq_move_read(text, &move));
    return move;
}

static void check_xiangqi_positions(void)
{
    const XqProfile profile = {.name = XQ_STANDARD, .facing = XQ_FACING_IGNORED};
    XqPosition position = xiangqi_position(XQ_OPENING_FEN);
    const XqBoard *board = &position.board;
    XqPiece horse = board->points[0][1];
    CHECK(horse.kind == XQ_HORSE && horse.side == XQ_RED && xq_piece_letter(horse) == 'N');
    CHECK(xq_is_on_board((XqPoint){.file = 8, .rank = 9}) && !xq_is_on_board((XqPoint){9, 8}));
    CHECK(xq_position_refusal(&profile, &position) == XQ_RULE_NONE);
    CHECK(!xq_is_in_check(&profile, board, XQ_RED));
    CHECK_TEXT(xq_rule_id(xq_move_refusal(&profile, &position, xiangqi_move("b0d1"))), "horse.leg");
    CHECK(xq_perft(&profile, &position, 2) == 1920);

    XqMoveList list;
    xq_legal_moves(&profile, &position, &list);
    CHECK(list.count == 44 && xq_is_on_board(list.moves[43].to));
    list.count = 0;
    xq_legal_moves_fast(&profile, &position, &list);
    CHECK(list.count == 44);

    char fen[XQ_FEN_SIZE];
    CHECK(xq_position_play(&position, (XqMove){.from = {1, 2}, .to = {1, 9}}).kind == XQ_HORSE);
    CHECK(position.turn == XQ_BLACK && position.quiet_plies == 0 && position.move_number == 1);
    CHECK(!position.general_taken);
    xq_fen_write(&position, fen);
    CHECK_TEXT(fen, "rCbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/7C1/9/RNBAKABNR b - - 0 1");
    CHECK(xq_fen_read("9/9 w", &position) == XQ_FEN_BAD_RANK_COUNT);
    CHECK(*xq_fen_error_text(XQ_FEN_BAD_RANK_COUNT) != '\0');
}

static void check_xiangqi_notation(void)
{
    const XqProfile profile = {0};
    XqPosition position = xiangqi_position(XQ_OPENING_FEN);
    XqMove move = {0};
    char text[XQ_MOVE_SIZE];
    CHECK(xq_notation_read(&profile, &position, "炮二平五", &move) == XQ_READING_LEGAL);
    xq_move_write(move, text);
    CHECK_TEXT(text, "h2e2");
    xq_notation_write(&profile, &position, move, XQ_WXF, text);
    CHECK_TEXT(text, "C2=5");
    CHECK(xq_notation_is_well_formed("H2+3") && xq_notation_is_same("马二进三", "馬二進三"));
}

static void check_xiangqi_games(void)
{
    const XqProfile profile = {
        .name = XQ_TOURNAMENT, .repeats = 2, .move_limit = 120, .checks_counted = 5};
    XqPosition start = xiangqi_position("4k4/R8/9/9/9/9/9/9/9/3K5 w");
    XqGame *game = xq_game_new(&profile, &start);
    const char *const checks[] = {"a8a9", "e9e8", "a9a8", "e8e9"};
    for (int i = 0; i < 4; i++)
        CHECK(xq_game_play(game, xiangqi_move(checks[i])));
    XqOutcome outcome = xq_game_outcome(game);
    CHECK(outcome.result == XQ_BLACK_WINS && outcome.reason == XQ_RULE_REPETITION_CHECK);
    XqRepetition repetition = xq_game_repetition(game);
    CHECK(repetition.plies == 4 && repetition.conducts[XQ_RED] == XQ_PERPETUAL_CHECK);
    CHECK(sizeof repetition.victims == 2 * sizeof(XqPoint));
    CHECK(xq_game_undo(game) && xq_game_plies(game) == 3 && xq_game_move(game, 0).to.rank == 9);
    CHECK(xq_game_position(game)->turn == XQ_BLACK && xq_game_profile(game)->repeats == 2);
    xq_game_free(game);

    /* The rook steps onto the file of an unprotected cannon. */
    const XqPoint cannon = {1, 7};
    XqPosition position = xiangqi_position("4k4/9/1c7/9/9/9/9/9/9/R2K5 w");
    XqMove move = xiangqi_move("a0b0");
    CHECK(xq_threat_made(&position, move, move.from, cannon) == XQ_DIRECT_THREAT);
    xq_position_play(&position, move);
    XqAttack attack = xq_attack(&position.board, move.to, cannon);
    CHECK(attack == XQ_THREAT_TO_UNPROTECTED && xq_is_threat(attack));
}

static void check_checkers_positions(void)
{
    const CcProfile profile = {.corners = CC_CORNERS_OPEN,
                               .long_jumps = false,
                               .filled_wins = false,
                               .stays_in_goal = false,
                               .plays_on = false};
    CcPoint centre = cc_point_of(60);
    CHECK(centre.q == 0 && centre.r == 0 && cc_hole_at(centre) == 60);
    CHECK(cc_is_hole(120) && !cc_is_hole(121) && cc_corner_of(0) == 1 && cc_goal_of(1) == 4);

    CcPosition position = cc_opening((CcPlayers){.count = 2, .corners = {1, 4}});
    const CcBoard *board = &position.board;
    CHECK(board->owners[120] == 4 && position.seats.count == 2 && position.finishers.count == 0);
    CHECK(cc_position_refusal(&profile, &position) == CC_RULE_NONE);
    CcOutcome outcome = cc_position_outcome(&profile, &position);
    CHECK(outcome.winner == CC_NOBODY && outcome.reason == CC_RULE_NONE &&
          outcome.ranks.count == 0);

    static CcMoveList list;
    cc_legal_moves(&profile, &position, &list);
    CHECK(list.count == 14 && cc_corner_of(list.moves[0].from) == 1);
    CHECK(cc_perft(&profile, &position, 2) == 196);

    CcPath path = cc_path_of((CcMove){.from = 3, .to = 6});
    CHECK_TEXT(cc_rule_id(cc_move_refusal(&profile, &position, &path)), "move.occupied");
    CHECK(cc_path_read("3-14", &path) && path.count == 2 && path.holes[1] == 14);
    char way[CC_PATH_SIZE];
    path = cc_find_path(&profile, &position, cc_ends_of(&path));
    cc_path_write(&path, way);
    CHECK_TEXT(way, "3-14");

    char text[CC_POSITION_SIZE];
    CcPosition read = {0};
    cc_position_play(&profile, &position, cc_ends_of(&path));
    cc_position_write(&position, text);
    CHECK(cc_position_read(text, &read) == CC_TEXT_OK && read.turn == 4 &&
          read.board.owners[14] == 1);
    CHECK(*cc_text_error_text(CC_TEXT_BAD_SEATS) != '\0');
}

static void check_checkers_games(void)
{
    const CcProfile profile = {.long_jumps = true};
    CcPosition start = cc_opening((CcPlayers){.count = 3, .corners = {1, 3, 5}});
    CcPath hop = {.count = 2, .holes = {3, 14}};
    CcGame *game = cc_game_new(&profile, &start);
    CHECK(cc_game_play(game, &hop) && cc_game_plies(game) == 1 &&
          cc_game_position(game)->turn == 3);
    CHECK(cc_game_undo(game) && cc_game_profile(game)->long_jumps);
    CHECK(cc_game_drop_out(game) && cc_game_position(game)->seats.count == 2);
    cc_game_free(game);
}

int main(void)
{
    check_enumerations();
    check_xiangqi_positions();
    check_xiangqi_notation();
    check_xiangqi_games();
    check_checkers_positions();
    check_checkers_games();
    return failures != 0;
}
