/* A position with its moves, in the forms in which people post them. */
#include "tests/support.h"

#include <stdlib.h>

#define BOARD "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"
#define STAR                                                                                       \
    "1/11/111/1111/............./............/.........../........../........./"                   \
    "........../.........../............/............./4444/444/44/4"

static void assert_all_print_the_same(const char *command, const char *const *forms,
                                      const char *last)
{
    assert_exit(0, "qiref %s %s %s", command, forms[0], last);
    char *first = copy_string(output());
    for (const char *const *form = forms + 1; *form != NULL; form++) {
        assert_exit(0, "qiref %s %s %s 2>/dev/null", command, *form, last);
        assert_string_equal(output(), first);
    }
    free(first);
}

TEST(every_form_means_the_same)
{
    static const char *const forms[] = {"start h2e2 h9g7",
                                        "'position startpos moves h2e2 h9g7'",
                                        "position startpos moves h2e2 h9g7",
                                        "'" BOARD " w - - 0 1 moves h2e2 h9g7'",
                                        "position fen " BOARD " w - - 0 1 moves h2e2 h9g7",
                                        "'FEN： " BOARD " r' moves 1. 炮二平五 马８进７",
                                        BOARD " w h2e2 h9g7",
                                        "'" BOARD " w h2e2 h9g7'",
                                        "startpos moves h3e3 h10g8",
                                        "moves Che2 Hg7",
                                        "startpos moves Che3 Ng8",
                                        BOARD " moves h2e2 h9g7 1-0",
                                        "'" BOARD " 1.炮二平五马８进７！ 红胜'",
                                        "'[FEN \"" BOARD " w\"] 1. C2=5!? {why} H8+7 *'",
                                        "'局面：" BOARD " w 着法：h2e2，h9g7。'",
                                        "'https://example.org/a/b/?" BOARD
                                        "%20w%20moves%20h2e2%20h9g7'",
                                        "position startpos moves h2e2 h9g7 go perft",
                                        "1. h2e2 h9g7 1/2-1/2",
                                        NULL};
    assert_all_print_the_same("explain", forms, "");
    assert_says("h9g7 is legal");
    assert_all_print_the_same("perft", forms, "1");
    assert_says("e2e6: 1\n");

    static const char *const star[] = {"--game checkers start 3-14 117-106",
                                       "position fen " STAR " 14 1 moves 3-14 117-106",
                                       "'" STAR " 14 1 moves 3-14 117-106'", NULL};
    assert_all_print_the_same("explain", star, "");
    assert_says("117-106 is legal");
}

TEST(ranks_count_from_1_only_where_they_must_and_that_is_said)
{
    assert_exit(0, "qiref explain startpos moves c4c5");
    assert_says("taken to count from 1");
    assert_says("c3c4 is legal");
    assert_exit(0, "qiref explain start c4c5");
    assert_says("c4c5 is illegal");
    assert_exit(0, "qiref explain startpos moves h3e3 h10g8 b1d2");
    assert_says("b0d1 is illegal");
    assert_says("That is ply 3 of 3, written 'b1d2'.");

    /* The general's step would be legal, but the advisor's is what was asked about. */
    assert_exit(0, "qiref explain 5k3/9/9/9/9/9/9/9/4A4/4K4 w moves e1d1");
    assert_says("e1d1 is illegal");
    assert_does_not_say("count from 1");
}

TEST(a_missing_side_to_move_is_found_and_that_is_said)
{
#define ROOKS "r2k5/9/9/9/9/9/9/9/9/4K3R"
    static const char *const blacks[] = {ROOKS " moves a9a8",
                                         ROOKS " a10a9",
                                         ROOKS " 车１进１",
                                         "黑先：" ROOKS " R1+1",
                                         ROOKS " black R1+1",
                                         ROOKS " 1... R1+1",
                                         ROOKS " '(Black to move)' R1+1"};
    for (size_t i = 0; i < COUNT_OF(blacks); i++) {
        assert_exit(0, "qiref explain %s", blacks[i]);
        assert_says("Black is taken to begin");
        assert_says("a9a8 is legal");
    }
    assert_exit(0, "qiref explain " BOARD " moves b9d8");
    assert_says("horse.leg");
    assert_exit(0, "qiref explain " ROOKS " R1+1 0-1");
    assert_says("Nothing shows whose turn it is");
    assert_says("The posted result 0-1 is not used");
    assert_says("i0i1 is legal");
    assert_exit(0, "qiref explain " ROOKS " w 黑先 R1+1");
    assert_says("Red begins, as the position says");
    assert_exit(0, "qiref perft 3k5/9/9/9/9/9/9/9/9/3R1K3 1");
    assert_says("d9e9: 1\ntotal: 1\n");
    assert_exit(2, "qiref explain start h2e2 1-0 h9g7");
    assert_says("'1-0' is not a move");
}

TEST(an_illegal_move_is_named_with_its_ply_and_its_rule)
{
    assert_exit(2, "qiref perft startpos moves h2e2 h9g7 b0d1 i9h9 1");
    assert_says("ply 3, 'b0d1', is illegal (horse.leg). A horse");
    assert_exit(2, "qiref perft startpos moves h2e2 炮５平６ 1");
    assert_says("ply 2: '");
    assert_exit(2, "qiref explain startpos moves h3e3 h10g8 zz");
    assert_says("'zz' is not a move");
    assert_exit(2, "qiref perft " BOARD " w - - 0 1");
    assert_says("give DEPTH after it");
}

TEST(perft_goes_on_from_the_history)
{
    assert_exit(0, "qiref perft startpos moves h2e2 2 | tail -1; "
                   "qiref perft startpos moves 1 | tail -1");
    assert_string_equal(output(), "total: 1564\ntotal: 44\n");
}

int main(void)
{
    const struct CMUnitTest posted_games[] = {
        cmocka_unit_test(every_form_means_the_same),
        cmocka_unit_test(ranks_count_from_1_only_where_they_must_and_that_is_said),
        cmocka_unit_test(a_missing_side_to_move_is_found_and_that_is_said),
        cmocka_unit_test(an_illegal_move_is_named_with_its_ply_and_its_rule),
        cmocka_unit_test(perft_goes_on_from_the_history),
    };
    return RUN_TESTS(posted_games);
}
