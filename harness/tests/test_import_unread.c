/* What import does not use, or cannot read, is said and named. */
#include "tests/import_samples.h"

TEST(what_looks_like_part_of_a_game_is_not_passed_over_in_silence)
{
    static const ReportedSample samples[] = {
        {"Board after the opening = " NO_HORSE " w\n" ICCS, FOUR "\n",
         "a.txt:1: warning: '" NO_HORSE "' looks like a position"},
        {TAGS "[SetUp \"" NO_HORSE " w\"]\n" ICCS, FOUR "\n", "looks like a position"},
        {TAGS "{" NO_HORSE " w}\n" ICCS, FOUR "\n", "a.txt:2: warning: '" NO_HORSE},
        {"https://example.org/?fen=" NO_HORSE "%20w\n" ICCS, FOUR "\n", "looks like a position"},
        {"{" NO_HORSE " w}\n" ICCS, FOUR "\n", "looks like a position"},
        {"(FEN " NO_HORSE " w)\n" ICCS, FOUR "\n", "looks like a position"},
        {"% " NO_HORSE " w\n" ICCS, FOUR "\n", "looks like a position"},
        {TAGS "; " NO_HORSE " w\n" ICCS, FOUR "\n", "looks like a position"},
        {ICCS "It began from " NO_HORSE "\n", FOUR "\n", "a.txt:3: warning: '" NO_HORSE},
        {ICCS "FEN: " NO_HORSE " w\n", FOUR "\n\n", "a.txt:3: warning: this position is stored"},
        {CHINESE "变着：\n2. 马八进七\n", FOUR "\n", "a.txt:4: warning: the moves from here on"},
        {CHINESE "①马八进七\n", FOUR "\n", "a.txt:3: warning: '①马八进七' seems to hold moves"},
        {"Winner: Black\n" ICCS, FOUR "\n", "a.txt:1: warning: the result 0-1"},
        {"<script>var DhtmlXQ_movelist = '7747' + '7062';", "h2e2\n", "this script has"},
        {"<script>var DhtmlXQ_binit='99', DhtmlXQ_movelist='7747';", "h2e2\n", "this script has"},
        {"r n b a k a b . r\n" ICCS, FOUR "\n", "a.txt:1: warning: this looks like a diagram"},
        {"红先胜\n" CHINESE, FOUR "\n", "a.txt:1: warning: the result 1-0 seems to be given here"},
        {CHINESE "至此黑方认输\n", FOUR "\n", "a.txt:3: warning: the result 1-0"},
        {CHINESE "（黑胜）\n", FOUR "\n", "a.txt:3: warning: the result 0-1"},
        {TAGS ICCS "{Red wins} *\n", FOUR "\n", "a.txt:4: warning: the result 1-0"},
        {CHINESE "{至此黑方子力受困，\n无法解杀，红胜。}\n", FOUR "\n",
         "a.txt:4: warning: the result 1-0"},
        {TAGS FOUR " ; and here, after long thought, Red resigned\n", FOUR "\n", "the result 0-1"},
        {"FORMAT WXF\nSTART{\n1. C2.5 {After long thought\nBlack resigned}\n}END", "h2e2\n",
         "a.txt:4: warning: the result 1-0"},
        {ICCS "1-0\n结果：黑胜\n", FOUR " =red\n", "a.txt:4: warning: the result 黑胜"},
        {"结果：黑胜\n红方：甲\n红方：乙\n" ICCS, "<乙> " FOUR "\n",
         "a.txt:1: warning: the result 黑胜"},
        {"[Result \"abandoned\"]\n" ICCS, FOUR "\n", "the result 'abandoned' is not used"},
        {"[Result \"1-0\"]\n[Result \"0-1\"]\n" ICCS, FOUR " =red\n",
         "a.txt:2: warning: the result '0-1' disagrees"},
        {"[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]\n1. a1d1 0-1", "a1d1 =black\n",
         "it disagrees with the moves, which end the game otherwise (end.checkmate)"},
        {ICCS "and then they played b0c2 b9c7 at once\n", FOUR "\n", "a.txt:3: warning: 'and then"},
        {"甲 先负 乙\n" CHINESE, FOUR "\n", "a.txt:1: warning: the result 0-1"},
        {"标题: 甲 先胜 乙\n" CHINESE, FOUR "\n", "a.txt:1: warning: the result 1-0"},
        {TAGS "[Termination \"Black wins on time\"]\n" ICCS, FOUR "\n", "the result 0-1"},
        {"[DhtmlXQ_title]甲 先负 乙[DhtmlXQ_movelist]7747", "h2e2\n", "the result 0-1"},
        {"[DhtmlXQ_fen]startpos moves c3c4[DhtmlXQ_movelist]7747", "h2e2\n", "'moves c3c4' seems"},
        {"1. h2e2 h9g7  3. c3c4 g6g5\n2. h0g2 i9h9  4. b0c2\n",
         "h2e2 h9g7 !ply 3: number 3 is out of order, as in a page of two columns\n", "a.txt:1"},
        {"23. 车二进六 马7进6\n24. 车二平四 炮8平6\n",
         " !ply 1: it begins at number 23, and no FEN gives the position there\n", "a.txt:1"},
        {"23. " FOUR " b0d1\n", FOUR " !ply 5: 'b0d1' is illegal (horse.leg)\n", "a.txt:1"},
        {TAGS "1. h2e2 ; 1-0\n", "h2e2\n", "a.txt:2: warning: the result 1-0"},
        {TAGS "1-0\n" ICCS, " =red\n" FOUR "\n", "a.txt:1: warning: the game that begins here"},
        {TAGS "[Moves \"" FOUR "\"]\n", "\n", "seems to hold moves"},
        {TAGS "{" FOUR "} *\n", "\n", "a.txt:2: warning: 'h2e2 h9g7"},
    };
    check_reported(samples, COUNT_OF(samples), 1);
    assert_says("Check the warnings above (1 in all)");
    assert_exit(1, IMPORT SAMPLES "two-results.pgn");
    assert_says("two-results.pgn:4: warning: the result '0-1' disagrees with the '1-0' above it");
}

TEST(what_only_repeats_the_game_is_no_warning)
{
    static const Sample samples[] = {
        {"Played 2021-01-05, cup\nTable a1\n2021 0105\n" ICCS, FOUR "\n"},
        {"From rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR on\n" ICCS, FOUR "\n"},
        {"甲 红先胜 乙\n" CHINESE "红胜\n", FOUR " =red\n"},
        {"[CurrentPosition \"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b\"]\nh2e2",
         "h2e2\n"},
        {"①h2e2 h9g7\n②h0g2 i9h9\n①c3c4 g6g5\n②b0c2 h9g7\n", FOUR "\n" OTHER "\n"},
        {"一、h2e2 h9g7\n二、h0g2 i9h9\n一、c3c4 g6g5\n二、b0c2 h9g7\n", FOUR "\n" OTHER "\n"},
        {"1. h2e2 h9g7\n此处变化很多\n2. h0g2 i9h9", FOUR "\n"},
        {"1. h2e2 {In the last game with this, Red won} h9g7 2. h0g2 i9h9", FOUR "\n"},
        {FOUR " (b9c7 {and after this slip Red wins})", FOUR "\n"},
        {CHINESE "{至此黑方子力受困，红胜势。}", FOUR "\n"},
        {FOUR " {and here, after long thought, Red resigned} 0-1", FOUR " =black\n"},
        {TAGS "{The usual start is h2e2}\n" ICCS, FOUR "\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
}

TEST(other_notations_and_games_are_named)
{
#define VIETNAMESE "its moves seem to be in Vietnamese notation"
    assert_exit(1, IMPORT SAMPLES "vietnamese.pgn");
    assert_says("vietnamese.pgn:4: game 1 is left out: " VIETNAMESE);
    assert_does_not_say("illegal");
    assert_exit(2, "qiref explain startpos moves B7.1 B7.1");
    assert_says("the moves seem to be in Vietnamese notation");
    static const ReportedSample samples[] = {
        {"1. P2-5 M8.7\n2. M2.3 X9-8\n" OTHER_PGN, OTHER "\n", VIETNAMESE},
        {"M2.3 M8.7 S4.5 T3.5 Tg5-4 X1.1", "", VIETNAMESE},
        {"1. C2-5 H8.7 2. H2.3 R9-8 3. C5/1", "", VIETNAMESE},
        {"1. P2=5 M8+7 2. M2+3 X9=8", "", VIETNAMESE},
        {TAGS "1. Pháo 2 bình 5", "", VIETNAMESE},
        {"[Variant \"janggi\"]\n1. a4b4 a7b7 *", "", "a game of 'janggi'"},
        {"[Variant \"grand\"]\n1. j3j5 *", "", "a game of 'grand'"},
        {"[White \"w\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O 1-0", "", "Western chess"},
        {"[FEN \"8/8/8/4k3/8/8/4P3/4K3 w - - 0 1\"]\n1. e4", "", "Western chess"},
        {TAGS "1. 7747 7062\n2. 7967 8070 1-0\n", "",
         "a.txt:2: game 1 is left out: its moves seem to be four-digit"},
        {"1. C2–5 H8.7 2. H2.3 R9–8", "", VIETNAMESE},
        {"红：炮二平五 马二进三 车一平二\n黑：马8进7 车9平8 卒7进1\n", "",
         "all of one side's moves"},
        {"h2e2 h0g2 i0h0\nh9g7 i9h9\n", "", "all of one side's moves"},
        {"h2e2 h0g2 h9g7", "h2e2 !ply 2: 'h0g2' is illegal (turn.order)\n", "ply 2"},
        {"77-47 70-62", "", "four-digit"},
        {"7747706279678070", "", "four-digit"},
        {"1. C2-5 H8+7 2. H2+3", " !ply 1: 'C2-5' is illegal (board.bounds)\n", "ply 1"},
    };
    check_reported(samples, COUNT_OF(samples), 1);
}

TEST(other_formats_are_named)
{
    static const char *const names[] = {"ccbridge.cbr", "ccbridge.cbf"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_exit(2, IMPORT "- <" SAMPLES "%s", names[i]);
        assert_says("CCBridge's own format");
        assert_says("save as PGN");
    }
    static const ReportedSample samples[] = {
        {"PK\3\4\n" ICCS, "", "a.txt: this is a zip archive"},
        {"Rar!\x1A\7", "", "a compressed archive"},
        {"%PDF-1.4\n", "", "a PDF document"},
        {"{\\rtf1 1. h2e2}", "", "a Word or Excel document"},
        {"\x89PNG\r\n", "", "a picture"},
        {"17,1,red,C2.5\n17,1,black,h8+7\n", "", "whose columns are not named"},
        {"<html><svg><path d=\"\nh2 c4 -26\n\"/>", "", "it is a web page"},
    };
    check_reported(samples, COUNT_OF(samples), 2);
    assert_exit(2, "echo '1 2 32 1 1 3 8 3 5' >a.che; " IMPORT "a.che");
    assert_says("a.che: this is QQ Xiangqi's CHE format");
    assert_exit(0, "echo h2e2 >a.che; " IMPORT "a.che");
}

TEST(files_passed_over_in_a_folder_are_counted)
{
    assert_exit(0, "mkdir -p games/more; cd games; echo h2e2 >a.pgn; "
                   "touch .b.pgn LICENSE 1.jpg 2.JPG 3.jpg more/4.jpg; mkfifo pipe.txt");
    assert_exit(0, IMPORT "games");
    assert_says("games: passed over 4 (.jpg): 1.jpg, 2.JPG, 3.jpg, …\n");
    assert_says("games: passed over 1 (.txt): pipe.txt\n");
    assert_says("games: passed over 1 (hidden): .b.pgn\n");
    assert_says("games: passed over 1 (no ending): LICENSE\n");
    assert_exit(1, "touch games/more/cup.CBL; " IMPORT "games");
    assert_says("games: warning: passed over 1 (.cbl): cup.CBL. This is CCBridge's own format");
    assert_exit(1, IMPORT "games --lang zh");
    assert_says("警告：略过了 1 个文件（.cbl）：cup.CBL。这是象棋桥");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_looks_like_part_of_a_game_is_not_passed_over_in_silence),
        cmocka_unit_test(what_only_repeats_the_game_is_no_warning),
        cmocka_unit_test(other_notations_and_games_are_named),
        cmocka_unit_test(other_formats_are_named),
        cmocka_unit_test(files_passed_over_in_a_folder_are_counted),
    };
    return RUN_TESTS(tests);
}
