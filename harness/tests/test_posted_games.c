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
        cmocka_unit_test(an_illegal_move_is_named_with_its_ply_and_its_rule),
        cmocka_unit_test(perft_goes_on_from_the_history),
    };
    return RUN_TESTS(posted_games);
}
