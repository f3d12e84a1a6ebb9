/* What the reference's public API returns where no case can look. The coverage tool runs this
 * against each mutant that passes every case, and it must kill those of c_test_only.yaml. */
#include <qiref/checkers.h>
#include <qiref/xiangqi.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

static const XqProfile standard = {.name = XQ_STANDARD};
static const XqProfile tournament = {.name = XQ_TOURNAMENT};

static XqPosition position_of(const char *fen)
{
    XqPosition position;
    assert_int_equal(xq_fen_read(fen, &position), XQ_FEN_OK);
    return position;
}

static XqMove move_of(const char *text)
{
    XqMove move;
    assert_true(xq_move_read(text, &move));
    return move;
}

TEST(a_general_is_in_check_on_any_point)
{
    for (int rank = 0; rank < XQ_RANKS; rank++) {
        for (int file = 0; file < XQ_FILES; file++) {
            XqBoard board = {0};
            board.points[rank][file] = (XqPiece){XQ_GENERAL, XQ_RED};
            board.points[rank][(file + 4) % XQ_FILES] = (XqPiece){XQ_ROOK, XQ_BLACK};
            assert_true(xq_is_in_check(&standard, &board, XQ_RED));
        }
    }
}

TEST(of_two_generals_the_one_nearer_its_back_rank_counts)
{
    XqPosition position = position_of("R2k5/9/5k3/9/9/9/9/r3K4/9/3K5 w");
    assert_true(xq_is_in_check(&standard, &position.board, XQ_BLACK));
    assert_false(xq_is_in_check(&standard, &position.board, XQ_RED));
}

/* After four moves that lead back to the position, played `times` over. */
static XqRepetition repetition_after(const char *fen, const char *const cycle[4], int times)
{
    XqPosition start = position_of(fen);
    XqGame *game = xq_game_new(&tournament, &start);
    for (int ply = 0; ply < 4 * times; ply++)
        assert_true(xq_game_play(game, move_of(cycle[ply % 4])));
    XqRepetition repetition = xq_game_repetition(game);
    xq_game_free(game);
    return repetition;
}

/* In each, a rook follows an unprotected cannon between the files a and b. */
static const char red_chases[] = "3k5/9/c8/9/9/9/9/9/9/1R2K4 w";
static const char *const red_chase[] = {"b0a0", "a7b7", "a0b0", "b7a7"};
static const char black_chases[] = "1r2k4/9/9/9/9/9/9/C8/9/3K5 b";
static const char *const black_chase[] = {"b9a9", "a2b2", "a9b9", "b2a2"};

TEST(without_a_repetition_both_sides_conduct_is_permitted)
{
    XqRepetition repetition = repetition_after(red_chases, red_chase, 1);
    assert_int_equal(repetition.plies, 0);
    assert_int_equal(repetition.conducts[XQ_RED], XQ_PERMITTED);
    assert_int_equal(repetition.conducts[XQ_BLACK], XQ_PERMITTED);
}

static void assert_point(XqPoint point, int file, int rank)
{
    assert_int_equal(point.file, file);
    assert_int_equal(point.rank, rank);
}

TEST(only_the_chaser_has_a_victim)
{
    XqRepetition by_red = repetition_after(red_chases, red_chase, 2);
    assert_point(by_red.victims[XQ_RED], 0, 7);
    assert_point(by_red.victims[XQ_BLACK], 0, 0);
    XqRepetition by_black = repetition_after(black_chases, black_chase, 2);
    assert_point(by_black.victims[XQ_BLACK], 0, 2);
    assert_point(by_black.victims[XQ_RED], 0, 0);
}

TEST(a_check_is_no_threat)
{
    XqPosition position = position_of("R2k5/9/9/9/9/9/9/9/9/4K4 b");
    assert_int_equal(xq_attack(&position.board, (XqPoint){0, 9}, (XqPoint){3, 9}), XQ_ATTACK_NONE);
}

static void assert_written(const char *fen, const char *move, XqNotation notation,
                           const char *expected)
{
    XqPosition position = position_of(fen);
    char text[XQ_MOVE_SIZE];
    xq_notation_write(&standard, &position, move_of(move), notation, text);
    assert_string_equal(text, expected);
}

/* The conventions are those that docs/rules.md gives as written. */
TEST(three_pawns_are_numbered_in_wxf_and_four_in_chinese)
{
    assert_written("3k5/9/4P4/4P4/4P4/9/9/9/9/4K4 w", "e6f6", XQ_WXF, "25=4");
    assert_written("3k5/4P4/4P4/4P4/4P4/9/9/9/9/4K4 w", "e8f8", XQ_CHINESE, "一兵平四");
}

TEST(an_algebraic_text_may_need_a_whole_origin_or_be_ambiguous)
{
    assert_written("3k5/2N6/9/9/9/2N1N4/9/9/9/4K4 w", "c4d6", XQ_ALGEBRAIC, "Hc4d6");
    XqPosition position = position_of("3k5/9/9/2P6/3P5/9/9/9/9/4K4 w");
    XqMove move;
    assert_int_equal(xq_notation_read_as(&standard, &position, "Pd6", XQ_ALGEBRAIC, &move),
                     XQ_READING_AMBIGUOUS);
}

/* Player 1 fills its goal by stepping from 102 to 111. */
static CcGame *won_game(void)
{
    CcPosition start = {.seats = {2, {1, 4}}, .turn = 1};
    start.board.owners[60] = 4;
    start.board.owners[102] = 1;
    for (int hole = 112; hole < CC_HOLES; hole++)
        start.board.owners[hole] = 1;
    CcGame *game = cc_game_new(&(CcProfile){0}, &start);
    assert_true(cc_game_play(game, &(CcPath){2, {102, 111}}));
    assert_int_equal(cc_position_outcome(cc_game_profile(game), cc_game_position(game)).winner, 1);
    return game;
}

TEST(a_finished_game_has_zero_moves)
{
    CcGame *game = won_game();
    CcMoveList list;
    cc_legal_moves(cc_game_profile(game), cc_game_position(game), &list);
    assert_int_equal(list.count, 0);
    cc_game_free(game);
}

TEST(a_win_that_is_taken_back_leaves_no_winner)
{
    CcGame *game = won_game();
    assert_true(cc_game_undo(game));
    CcOutcome outcome = cc_position_outcome(cc_game_profile(game), cc_game_position(game));
    assert_int_equal(outcome.winner, CC_NOBODY);
    cc_game_free(game);
}

int main(void)
{
    const struct CMUnitTest api[] = {
        cmocka_unit_test(a_general_is_in_check_on_any_point),
        cmocka_unit_test(of_two_generals_the_one_nearer_its_back_rank_counts),
        cmocka_unit_test(without_a_repetition_both_sides_conduct_is_permitted),
        cmocka_unit_test(only_the_chaser_has_a_victim),
        cmocka_unit_test(a_check_is_no_threat),
        cmocka_unit_test(three_pawns_are_numbered_in_wxf_and_four_in_chinese),
        cmocka_unit_test(an_algebraic_text_may_need_a_whole_origin_or_be_ambiguous),
        cmocka_unit_test(a_finished_game_has_zero_moves),
        cmocka_unit_test(a_win_that_is_taken_back_leaves_no_winner),
    };
    return cmocka_run_group_tests(api, NULL, NULL) != 0;
}
