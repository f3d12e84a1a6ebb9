/* Importing PGN and lists of moves, as people save and type them. */
#include "tests/import_samples.h"

TEST(moves_are_read_however_they_are_typed)
{
    static const char *const texts[] = {
        ICCS,
        CHINESE,
        TRADITIONAL,
        FOUR,
        "h2e2h9g7h0g2i9h9",
        "position startpos moves " FOUR,
        "1. C2=5 H8+7 2. H2+3 R9=8",
        "1.C2.5 n8+7 2.N2+3 r9.8",
        "１．Ｃ２＝５　Ｈ８＋７　２．Ｈ２＋３　Ｒ９＝８",
        "1.炮二平五马8进72.马二进三车9平8",
        "1、炮二平五，马８进７；2、马二进三，车９平８。",
        "1) h2e2 h9g7\r2) h0g2 i9h9\r",
        "1. h2e2\r\n2. h9g7\r\n3. h0g2\r\n4. i9h9\r\n",
        "第1回合 红: 炮二平五 黑: 马8进7\n第2回合：红：马二进三 黑：车9平8\n",
        "①炮二平五 马8进7\n②马二进三 车9平8\n",
        "⒈ 炮二平五 马8进7① ⒉ 马二进三 ㉑ 车9平8\n",
        "一、开局\n一、炮二平五 马8进7\n二．马二进三 车9平8\n",
        "第一回合：炮二平五 马8进7\n第二回合 马二进三 车9平8\n",
        "1. h2–e2 H9–G7\n2. Hh0—g2 i9−h9\n",
        "红方：炮二平五\n黑方：马8进7\n红方：马二进三\n黑方：车9平8\n",
        "1. 炮 二 平 五 马 8 进 7\n2. H0 - G2 车9 平8",
        "1. 炮二平五 * 马８进７ *\n2. 马二进三* 车９平８",
        "炮二平五\n\n马８进７\n\n马二进三\n\n车９平８\n",
        "1. h2e2! $1 h9g7?! +- 2. h0g2 ! = i9h9 $14 ±",
        TAGS "1. h2e2 {good} 1... h9g7 2. h0g2 ; h0i2\n2. ... i9h9 *",
        TAGS
        "1. h2e2 (1. c3c4 g6g5 (1... b7c7 {a ) b}) 2. b0c2 *)\n1... h9g7 2. h0g2 （h0i2） i9h9",
        TAGS "1. h2e2 {as in\n[Event \"Cup\"]\n\n1. c3c4\n} h9g7 2. h0g2 {[Red \"x\"]} i9h9",
        TAGS "1. h2e2 {a {b} c} h9g7 {:-{ } 2. h0g2 i9h9",
        TAGS "[Note \"a\"]\n[Note \"b\"]\n% h0i2\n" ICCS,
        "2023年全国象棋个人赛 (第3轮\n1. 开局\n中炮进三兵对屏风马\n====\n" CHINESE "双方均势\n",
        "https://example.org/a/b/c/d/e/f/g/h\n" ICCS,
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_samples(&(Sample){texts[i], FOUR "\n"}, 1, 0);
}

TEST(tags_headings_and_positions_are_read)
{
    static const Sample samples[] = {
        {"红方：许银川 黑方：吕钦\n" CHINESE "结果：红胜\n", "<许银川> <吕钦> " FOUR " =red\n"},
        {"[Red \"a \"b\" c\"][Black \"d\\\"]\n[Result \"*\"]\n" ICCS "0-1",
         "<a \"b\" c> <d\\> " FOUR " =black\n"},
        {"[Red “甲”]\n[Black 乙]\n[Result \"1/2-1/2\"]\n" ICCS, "<甲> <乙> " FOUR " =draw\n"},
        {"1. 马８进７ 炮二平五\n2. 车９平８", "h9g7 h2e2 i9h9\n"},
        {"1. ... h9g7\n2. h2e2 i9h9\n3. h0g2", "h9g7 h2e2 i9h9 h0g2\n"},
        {"[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 b\"]\n1. K4+1 2. R9=6", "d9d8 a1d1 =red\n"},
        {"3k5/9/9/9/9/9/9/9/R8/4K4 w\n车九平八", "a1b1\n"},
        {"1. h2e2 h9g7\n3. h0g2 i9h9\n5. i0h0", FOUR " i0h0\n"},
        {"1... H8+7 2. C2=5", "h9g7 h2e2\n"},
        {"1. …… H8+7 2. C2=5", "h9g7 h2e2\n"},
        {"1. ... 炮二平五", "h2e2\n"},
        {"h8+7 C2.5", "h9g7 h2e2\n"},
        {"h8+7 c2.5", "b0c2 b7e7\n"},
        {"3k5/9/9/9/9/9/9/9/R8/4K4\n将４进１ 车九平八", "d9d8 a1b1\n"},
        {"1. h2e2 h9g7 h0g2\n2. i9h9 i0h0 b9c7", FOUR " i0h0 b9c7\n"},
        {"h2 - e2 h9 g7", "h2e2 h9g7\n"},
        {"1,h2e2\n2,h9g7\n", "h2e2 h9g7\n"},
        {"对局结果：红方超时负\n" ICCS, FOUR " =black\n"},
        {"1. 炮二平五 红方认输", "h2e2 =black\n"},
        {ICCS "33. i0h0 b9c7\n4. b0c2", FOUR " i0h0 b9c7 b0c2\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
}

TEST(a_list_may_hold_several_games)
{
    static const char *const texts[] = {
        CHINESE OTHER_LIST,
        "第一局\n" CHINESE "\n第二局\n" OTHER_LIST,
        "Game 1\n" ICCS "\n2023 Cup, game 2\n" OTHER_LIST,
        TAGS ICCS OTHER_LIST,
        ICCS OTHER_PGN,
        "startpos moves " FOUR "\nstartpos moves " OTHER "\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_samples(&(Sample){texts[i], FOUR "\n" OTHER "\n"}, 1, 0);
    static const Sample bare[] = {
        {FOUR "\nh2e2 h7e7 h0g2 h9g7\n", FOUR "\nh2e2 h7e7 h0g2 h9g7\n"},
        {"h2e2 h9g7\nh0g2 i9h9\n\nh2e2 h7e7\nh0g2\n", FOUR "\nh2e2 h7e7 h0g2\n"},
        {FOUR "\nb0c2 b9c7 a0b0 a9b9\n", FOUR " b0c2 b9c7 a0b0 a9b9\n"},
    };
    check_samples(bare, COUNT_OF(bare), 0);
}

TEST(a_flawed_game_is_kept_up_to_its_flaw_and_the_others_whole)
{
#define UNCLOSED(what) "h2e2 h9g7 !ply 3: a " what " is never closed\n" OTHER "\n"
    static const Sample samples[] = {
        {TAGS "1. h2e2 h9g7 {oops 2. h0g2 *\n" OTHER_PGN, UNCLOSED("comment")},
        {TAGS "1. h2e2 h9g7 {oops\n2. h0g2 {fine} i9h9 *\n" OTHER_PGN, UNCLOSED("comment")},
        {TAGS "1. h2e2 h9g7 {oops\n\n[Event \"}\"]\n" OTHER, UNCLOSED("comment")},
        {TAGS "1. h2e2 h9g7 (1... b9c7 2. h0g2 *\n" OTHER_PGN, UNCLOSED("variation")},
        {"1. h2e2 h9g7 {oops\n2. h0g2\n" OTHER_LIST, UNCLOSED("comment")},
        {"1. h2e2 h9g7\n2. (h0i2 h0g2\n" OTHER_LIST, UNCLOSED("variation")},
        {"炮二评五\n马８进７\n",
         " !ply 1: '炮二评五' is not a move in any notation (notation.script)\n"},
        {"炮二平五\n马进８７\n马二进三\n",
         "h2e2 !ply 2: '马进８７' is not a move in any notation (notation.script)\n"},
        {"1. 炮二平五 马８进７\n2. 车９平８\n3. 车一平二",
         "h2e2 h9g7 !ply 3: '车９平８' is written as the other side's move (turn.order)\n"},
        {"1. C2=5 H8+7\n2. H2+3\n3. P7+1 P7+1",
         "h2e2 h9g7 h0g2 !ply 4: a move is missing under number 2 (turn.order)\n"},
        {"1. h2e2 h9g7\nlost line\n3. c3c4",
         "h2e2 h9g7 !ply 3: the moves before number 3 are missing (turn.order)\n"},
        {ICCS "4. b0c2 b9c7\n5. a0b0",
         FOUR " !ply 5: the moves before number 4 are missing (turn.order)\n"},
        {"[FEN \"3k5/9/9/9/9/9/1R7/9/1R7/4K4 w\"]\n1. 车八平七",
         " !ply 1: '车八平七' is ambiguous: more than one of Red's pieces can do that "
         "(notation.tandem)\n"},
        {"[FEN \"3k5/9/9 w\"]\n1. h2e2\n" OTHER_PGN, OTHER "\n"},
    };
    check_samples(samples, COUNT_OF(samples), 1);
    assert_says("a.txt:1: game 1 is left out: ");

    write_file("a.pgn", OTHER_PGN TAGS "1. h2e2 h9g7\n2. b0d1 i9h9 *\n");
    assert_exit(1, IMPORT "a.pgn");
    assert_says("a.pgn:7: game 2, ply 3: 'b0d1' is illegal (horse.leg). It is kept up to there.");
    assert_says("left out comments in 1 of its games");
    assert_says("2 imported, 0 already stored, 1 with a flaw");
}

TEST(white_is_red)
{
    check_file("white-tag.pgn", "<North> <South> h2e2 h9g7 =red\n");
    static const Sample samples[] = {{"[White \"w\"][Red \"r\"]\n" ICCS, "<r> " FOUR "\n"},
                                     {"White: w\nBlack: b\n" ICCS, "<w> <b> " FOUR "\n"}};
    check_samples(samples, COUNT_OF(samples), 0);
}

TEST(a_position_and_moves_may_have_labels)
{
    static const char *const texts[] = {"Starting position: " NO_HORSE " w\nMoves: h2e2 h9g7",
                                        "初始局面：" NO_HORSE " w - - 0 1\n着法：炮二平五 马８进７",
                                        "FEN: " NO_HORSE " w moves h2e2 h9g7",
                                        "FEN  " NO_HORSE " w\nh2e2 h9g7",
                                        "Start position = \"" NO_HORSE " w\"\nh2e2 h9g7",
                                        "【FEN】" NO_HORSE " w - - 0 1。\nh2e2 h9g7",
                                        "FEN: " NO_HORSE "\nh2e2 h9g7",
                                        "[FEN \"" NO_HORSE " w; odds\"]\nh2e2 h9g7",
                                        NO_HORSE " w - - ; odds of a horse\nh2e2 h9g7",
                                        "局面：" NO_HORSE " w - - 0 1 1. 炮二平五 马８进７"};
    check_file("labelled-fen.txt", "h2e2 h9g7\n");
    check_export(NO_HORSE);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        check_samples(&(Sample){texts[i], "h2e2 h9g7\n"}, 1, 0);
        check_export(NO_HORSE);
    }
}

TEST(results_are_read_however_they_are_written)
{
    static const Sample samples[] = {
        {TAGS ICCS "1 - 0", FOUR " =red\n"},
        {"1. " FOUR " Red wins.", FOUR " =red\n"},
        {CHINESE "红方负！", FOUR " =black\n"},
        {"[Result \"?\"]\n" ICCS "0-1", FOUR " =black\n"},
        {"[Result \"红先胜 (超时)\"]\n" ICCS, FOUR " =red\n"},
        {"[Result \"未知\"]\n" ICCS, FOUR "\n"},
        {"[Result \"红胜\"]\n" ICCS "1-0 {红胜}\n红胜", FOUR " =red\n"},
        {ICCS "1-0\n结果：红胜\n\n" OTHER_LIST, FOUR " =red\n" OTHER "\n"},
        {"结果：红胜\n" ICCS "\n结果：和\n" OTHER_LIST, FOUR " =red\n" OTHER " =draw\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
}

TEST(each_game_has_its_own_numbering_of_ranks)
{
    check_file("algebraic-winboard.pgn", "<North> <South> " FOUR " c3c4 g6g5 e2e6 g7e6\n");
    check_file("algebraic-list.txt", "c3c4 h9g7 b0c2 g6g5 g0e2 i9h9\n");
    check_file("ranks-from-1.pgn", FOUR "\n");
    assert_says("ranks are counted from 1 in 1 of its games");
    static const char *const texts[] = {
        "1.Che2 Hg7 2.Hg2! Rh9?!", "Che3 Nhg8 Nhg3 Rih10", "1. H3-E3 H10-G8 2. H1-G3 I10-H10!",
        "position startpos moves h3e3 h10g8 h1g3 i10h10", "1. h2 e2 h9 g7 2. h0 g2 i9 h9"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_samples(&(Sample){texts[i], FOUR "\n"}, 1, 0);
    static const Sample samples[] = {
        {"1. c4 g5 *\n\n1. Pc5 Pg6 *\n\n1. c5 g6 *\n" ICCS,
         "c3c4 g6g5\nc3c4 g6g5\nc3c4 g6g5\n" FOUR "\n"},
        {"h3e3 h10g8 h1g3 i10h10\nh3e3 h8e8 h1g3 h10g8\n", FOUR "\nh2e2 h7e7 h0g2 h9g7\n"},
        {"[Format \"algebraic-1\"]\n1. Ra3", "a0a2\n"},
    };
    write_file("a.txt", "[Format \"algebraic\"]\n1. Ra2 *\n[Format \"algebraic-1\"]\n1. Ra2 *\n");
    assert_exit(0, IMPORT "a.txt");
    assert_string_equal(stored_games("a.db"), "a0a2\na0a1\n");
    check_samples(samples, COUNT_OF(samples), 0);
    static const ReportedSample reported[] = {
        {"1. Ra2", "a0a2\n",
         "a.txt:1: warning: its moves are legal whether ranks count from 0 or from 1"},
        {"1. h3e3 h10g8 2. b1d2", "h2e2 h9g7 !ply 3: 'b1d2' is illegal (horse.leg)\n",
         "Its ranks are counted from 1"},
        {"1. h3e3 h9g7 2. h0g2", " !ply 1: 'h3e3' is illegal (turn.order)\n", "ply 1"},
        {"1. Che2 Hg7 2. Hd1", "h2e2 h9g7 !ply 3: 'Hd1' is illegal (horse.leg)\n", "ply 3"},
    };
    check_reported(reported, COUNT_OF(reported), 1);
}

TEST(a_table_has_a_game_on_each_line)
{
#define TWO FOUR "\n" OTHER "\n"
    check_file("game-per-line.txt", TWO "c0e2 b7d7 b0c2 b9c7\n");
    static const Sample samples[] = {
        {"id,ecco,moves,result\n17,C45,\"" FOUR "\",1-0\n18,A36," OTHER ",和\n",
         FOUR " =red\n" OTHER " =draw\n"},
        {"1,h2e2,h9g7,h0g2,i9h9\n2,c3c4,g6g5,b0c2,h9g7\n", TWO},
        {"g1;h2e2,h9g7,h0g2,i9h9\ng2;c3c4,g6g5,b0c2,h9g7\n", TWO},
        {"k1;h2e2,h9g7\nk2;c3c4\n", "h2e2 h9g7\nc3c4\n"},
        {FOUR ";k1\n" OTHER ";k2\n", TWO},
        {"1. " FOUR "\n2. " OTHER "\n", TWO},
        {"'" FOUR "',\n'" OTHER "',\n", TWO},
        {"['h2e2', 'h9g7', 'h0g2', 'i9h9']\n", FOUR "\n"},
        {"Game 1: 1. h2e2 h9g7 2. h0g2 i9h9\nGame 2: " OTHER "\n", TWO},
        {"甲\t乙\t炮二平五 马８进７ 马二进三 车９平８\t黑胜\n", FOUR " =black\n"},
        {"3k5/9/9/9/9/9/9/9/R8/4K4 w, a1b1 d9d8 b1d1, 1-0\n", "a1b1 d9d8 b1d1 =red\n"},
        {"1. " FOUR "\n3. b0c2 b9c7 a0b0 a9b9\n", FOUR " b0c2 b9c7 a0b0 a9b9\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
    static const Sample flawed[] = {
        {"k1;h2e2,h9g7,h0g2,i9h\nk2;" OTHER,
         "h2e2 h9g7 h0g2 !ply 4: 'i9h' is not a move in any notation (notation.script)\n" OTHER
         "\n"}};
    check_samples(flawed, COUNT_OF(flawed), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_however_they_are_typed),
        cmocka_unit_test(tags_headings_and_positions_are_read),
        cmocka_unit_test(a_list_may_hold_several_games),
        cmocka_unit_test(a_flawed_game_is_kept_up_to_its_flaw_and_the_others_whole),
        cmocka_unit_test(white_is_red),
        cmocka_unit_test(a_position_and_moves_may_have_labels),
        cmocka_unit_test(results_are_read_however_they_are_written),
        cmocka_unit_test(each_game_has_its_own_numbering_of_ranks),
        cmocka_unit_test(a_table_has_a_game_on_each_line),
    };
    return RUN_TESTS(tests);
}
