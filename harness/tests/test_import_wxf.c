/* Importing WXF files, as PlayOK and XieXie write them. */
#include "tests/import_samples.h"

#define HEAD "FORMAT  WXF\nRED     n ; 1300 ;;\nBLACK   s ; 1280 ;;\n"
#define MOVES "START{\n 1. C2.5 h8+7   2. H2+3 r9.8 }END\n"
#define GAME "<n> <s> " FOUR

TEST(headers_and_moves_are_read)
{
    check_file("wxf-end.wxf", "<north> <south> " FOUR " c3c4 g6g5 =black\n");
    check_export("[RedElo \"1300\"]");
    assert_says("[Event \"Club night");
    check_file("wxf-head.wxf", "<north> <south> " FOUR " =black\n");
    check_file("wxf-fen.wxf", "<north> <south> h2e2 h9g7 h0g2 i9h9\n");
    check_export(NO_HORSE);
    static const Sample samples[] = {
        {HEAD "GAME    one\nRESULT  1-0\n" MOVES "\n" HEAD MOVES, GAME " =red\n" GAME "\n"},
        {"RED n\nBLACK s\nRESULT 0.5-0.5\n" MOVES, GAME " =draw\n"},
        {HEAD "START {1. C2=5 {good}\nH8+7 (H2+3) 2. H2+3 R9=8 0-1\n}\nEND\n", GAME " =black\n"},
        {"FORMAT WXF\nFEN 3k5/9/9/9/9/9/9/9/R8/4K4 b---1\nSTART{\n1. .... k4+1\n2. R9.8\n}END",
         "d9d8 a1b1\n"},
        {OTHER_PGN HEAD MOVES OTHER_PGN, OTHER "\n" GAME "\n" OTHER "\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
    assert_exit(0, "mkdir games; cp " SAMPLES "*.wxf games; " IMPORT "games");
    assert_says("3 imported");
}

TEST(damage_is_reported)
{
    static const ReportedSample samples[] = {
        {HEAD "START{\n1. C2.5 h8+7\n" HEAD MOVES,
         "<n> <s> h2e2 h9g7 !ply 3: START{ has no }END\n" GAME "\n", "a.txt:4: game 1"},
        {HEAD "1. C2.5 h8+7\n", "<n> <s>  !ply 1: START{ is missing\n",
         "a.txt:4: warning: '1. C2.5 h8+7' seems to hold moves"},
        {HEAD "START{\n1. C2.5 {oops\n}END\n" HEAD MOVES,
         "<n> <s> h2e2 !ply 2: a comment is never closed\n" GAME "\n", "a.txt:5: game 1"},
        {HEAD "SETUP{\nRED Ke0\n}\n" MOVES, "",
         "a.txt:4: game 1 is left out: its position is a list of pieces"},
        {HEAD MOVES "RESULT 1-0\n" HEAD MOVES, GAME "\n" GAME "\n",
         "a.txt:6: warning: the result 1-0"},
        {HEAD "RESULT 1-0\nSTART{ 1. C2.5 0-1 }END", "<n> <s> h2e2 =red\n", "disagrees"},
    };
    check_reported(samples, COUNT_OF(samples), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headers_and_moves_are_read),
        cmocka_unit_test(damage_is_reported),
    };
    return RUN_TESTS(tests);
}
