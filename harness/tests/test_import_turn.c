/* Who begins, where the moves suit both sides. */
#include "tests/import_samples.h"

#define ROOKS "r2k5/9/9/9/9/9/9/9/9/4K3R"
#define MOVES "1. R1+1 R1+2\n"
#define BLACKS "a9a8 i0i2"
#define REDS "i0i1 a9a7"

TEST(a_record_may_say_who_begins_in_many_ways)
{
    static const char *const texts[] = {
        ROOKS "\n黑先\n" MOVES,
        "第3题（黑方先走）\n" ROOKS "\n" MOVES,
        ROOKS " 黑先\n" MOVES,
        ROOKS " black\n" MOVES,
        ROOKS "\n黑先：" MOVES,
        ROOKS "\n(Black to move) " MOVES,
        "先手：黑\n" ROOKS "\n" MOVES,
        "轮到黑方走\nFEN: " ROOKS "\nR1+1\nR1+2\n",
        "Side to move: b\n" ROOKS "\n" MOVES,
        ROOKS "\n黑：R1+1 红：R1+2\n",
        ROOKS "\n1. -- R1+1\n2. R1+2\n",
        ROOKS "\n1. r1+1 R1+2\n",
        ROOKS "\n黑先\n1. 车1进1 车1进2\n",
        "[FEN \"" ROOKS "\"]\n{Black to play and win}\n" MOVES,
        "[FEN \"" ROOKS "\"]\n[Turn \"black\"]\n" MOVES,
        "[FEN \"" ROOKS " black\"]\n" MOVES,
        "FORMAT WXF\nGAME 黑先\nFEN " ROOKS "\nSTART{\n" MOVES "}END\n",
        "红方:\n红方姓名:\n备注: 黑先\n局面: " ROOKS "\n" MOVES,
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_samples(&(Sample){texts[i], BLACKS "\n"}, 1, 0);
    static const Sample samples[] = {
        {ROOKS "\n黑先胜\n" MOVES, BLACKS " =black\n"},
        {ROOKS "\n" MOVES "黑先胜", BLACKS " =black\n"},
        {"[FEN \"" ROOKS "\"]\n[Result \"黑先和\"]\n" MOVES, BLACKS " =draw\n"},
        {ROOKS "\n1. R1+1\n2. R1+2 R1+1\n", BLACKS " a8a7\n"},
        {"红先\n" ROOKS "\n" MOVES "\n黑先\n" ROOKS "\n" MOVES, REDS "\n" BLACKS "\n"},
        {"本局黑方走 屏风马\n至此黑方先手\n{Black plays first on the left}\n1. C2=5 H8+7\n",
         "h2e2 h9g7\n"},
        {"黑先\n1. C2=5 H8+7\n", "b7e7 b0c2\n"},
        {"先手：黑龙江 甲\n黑先弃马\n1. C2=5 H8+7\n", "<黑龙江 甲> h2e2 h9g7\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
    check_samples(&(Sample){ROOKS "\n黑先\n", "\n"}, 1, 0);
    check_export(ROOKS " b");
    check_samples(&(Sample){"标题：黑先\n" CHINESE, FOUR "\n"}, 1, 0);
    assert_exit(1, "qiref export --db a.db all --notation wxf >a.pgn; " IMPORT "a.pgn");
    assert_string_equal(stored_games("a.db"), FOUR "\n");
}

TEST(where_nothing_says_the_moves_or_a_check_may_show_it)
{
    static const Sample samples[] = {
        {ROOKS "\n1. R1+1 K5+1\n", "a9a8 e0e1\n"},
        {"3k5/9/9/9/9/9/9/9/9/3R1K3\n1. K4=5", "d9e9\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
}

TEST(a_doubt_is_a_warning_and_a_flaw_is_the_right_sides)
{
    static const ReportedSample samples[] = {
        {ROOKS "\n" MOVES, REDS "\n", "a.txt:1: warning: its FEN has no side to move"},
        {"FORMAT WXF\nFEN " ROOKS "\nSTART{\n" MOVES "}END\n", REDS "\n", "has no side to move"},
        {"黑先\n" ROOKS "\n" MOVES ROOKS "\n" MOVES, BLACKS "\n" REDS "\n", "a.txt:4: warning"},
        {"Black to move\n" ROOKS " w\n" MOVES, REDS "\n", "the FEN is followed"},
        {ROOKS " w\n1... R1+1 2. R1+2\n", REDS "\n", "the FEN is followed"},
        {ROOKS "\n1. a9b8", " !ply 1: 'a9b8' is illegal (rook.line)\n", "ply 1"},
    };
    check_reported(samples, COUNT_OF(samples), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_may_say_who_begins_in_many_ways),
        cmocka_unit_test(where_nothing_says_the_moves_or_a_check_may_show_it),
        cmocka_unit_test(a_doubt_is_a_warning_and_a_flaw_is_the_right_sides),
    };
    return RUN_TESTS(tests);
}
