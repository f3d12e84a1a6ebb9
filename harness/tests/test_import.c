/* qiref import, on files as people save and type them. */
#include "tests/stored_games.h"
#include "tests/xqf_writer.h"

#define FOUR "h2e2 h9g7 h0g2 i9h9"
#define ICCS "1. H2-E2 H9-G7\n2. H0-G2 I9-H9\n"
#define CHINESE "1. 炮二平五 马８进７\n2. 马二进三 车９平８\n"
#define TRADITIONAL "1. 炮二平五 馬８進７\n2. 馬二進三 車９平８\n"
#define TAGS "[Game \"Chinese Chess\"]\n"
#define OTHER "c3c4 g6g5 b0c2 h9g7"
#define OTHER_LIST "1. 兵七进一 卒７进１\n2. 马八进七 马８进７\n"
#define OTHER_PGN "\n" TAGS "\n1. c3c4 {a note} g6g5 2. b0c2 h9g7 *\n"

typedef struct {
    const char *text;
    const char *games; /* as stored_games gives them */
} Sample;

static void check_samples(const Sample *samples, size_t count, int status)
{
    for (size_t i = 0; i < count; i++) {
        write_file("a.txt", samples[i].text);
        assert_exit(status, "cat a.txt; " IMPORT "a.txt");
        if (!is_same(stored_games("a.db"), samples[i].games))
            fail_msg("%s\ngave\n%s", samples[i].text, stored_games("a.db"));
    }
}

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
    assert_says("a.txt:1: game 1, ");
    assert_says("It is left out.");

    write_file("a.pgn", OTHER_PGN TAGS "1. h2e2 h9g7\n2. b0d1 i9h9 *\n");
    assert_exit(1, IMPORT "a.pgn");
    assert_says("a.pgn:7: game 2, ply 3: 'b0d1' is illegal (horse.leg). It is kept up to there.");
    assert_says("left out comments in 1 of its games");
    assert_says("2 imported, 0 already stored, 1 with a flaw");
}

static void check_encoded(const char *text, const char *encoding, const char *mark,
                          const char *expected)
{
    write_file("utf8", text);
    assert_exit(0, "{ printf '%s'; iconv -f utf-8 -t %s utf8; } >a.pgn; " IMPORT "a.pgn", mark,
                encoding);
    assert_does_not_say("qiref:");
    assert_string_equal(stored_games("a.db"), expected);
}

TEST(the_encoding_is_found_from_the_content)
{
    static const char *const encodings[][2] = {{"utf-8", ""},
                                               {"utf-8", "\\357\\273\\277"},
                                               {"gbk", ""},
                                               {"big5", ""},
                                               {"utf-16le", "\\377\\376"},
                                               {"utf-16be", "\\376\\377"},
                                               {"utf-16le", ""},
                                               {"utf-16be", ""}};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        const char *const *e = encodings[i];
        check_encoded("[Red \"呂欽\"]\r\n[Black \"胡榮華\"]\r\n" ICCS, e[0], e[1],
                      "<呂欽> <胡榮華> " FOUR "\n");
        check_encoded("炮二平五馬８進７馬二進三車９平８", e[0], e[1], FOUR "\n");
    }
    check_encoded("[Red \"谢靖\"]\n[Black \"洪智\"]\n" ICCS, "gbk", "", "<谢靖> <洪智> " FOUR "\n");
    check_encoded("[Red \"於紅木\"]\n[Black \"呂欽\"]\n" ICCS, "gbk", "",
                  "<於紅木> <呂欽> " FOUR "\n");
    check_encoded("[Red \"Müller\"]\n" ICCS, "cp1252", "", "<Müller> " FOUR "\n");
}

/* The second bytes of these are \ [ ] { and }. */
TEST(a_second_byte_is_never_punctuation)
{
    write_file("a.pgn",
               "[Red \"\x81[\x81]\x81\\\"]\n{\x81{\x81}} 1. \xC5\xDA\xB6\xFE\xC6\xBD\xCE\xE5");
    assert_exit(0, IMPORT "a.pgn");
    assert_string_equal(stored_games("a.db"), "<乕乚乗> h2e2\n");
    write_file("a.pgn",
               "[Red \"\xA5[\xA5]\xA5\\\"]\n{\xA5{\xA5}} 1. \xAC\xB6\xA4G\xA5\xAD\xA4\xAD");
    assert_exit(0, IMPORT "a.pgn");
    assert_string_equal(stored_games("a.db"), "<加包功> h2e2\n");
}

TEST(joined_files_may_differ_in_encoding)
{
    static const char *const texts[] = {"[Red \"呂欽\"]\n[Black \"趙國榮\"]\n\n" ICCS "*\n",
                                        "紅方：呂欽\n黑方：趙國榮\n" TRADITIONAL};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        write_file("utf8", texts[i]);
        assert_exit(0, "printf '\\357\\273\\277' >a.pgn; "
                       "for e in utf-8 gbk big5 utf-8 big5 gbk utf-16 gbk; do "
                       "iconv -f utf-8 -t $e utf8; done >>a.pgn; " IMPORT "a.pgn");
        Text expected = {0};
        for (int n = 0; n < 8; n++)
            text_add(&expected, "<呂欽> <趙國榮> " FOUR "\n");
        assert_string_equal(stored_games("a.db"), expected.chars);
        text_free(&expected);
    }
}

TEST(an_encoding_can_be_chosen)
{
    write_file("utf8", "[Red \"Иван\"]\n" ICCS);
    assert_exit(0, "iconv -f utf-8 -t koi8-r utf8 >a.pgn; " IMPORT "--encoding koi8-r a.pgn");
    assert_string_equal(stored_games("a.db"), "<Иван> " FOUR "\n");
    assert_exit(0, IMPORT "--encoding utf-8 a.pgn");
    assert_says("a.pgn:1: some bytes are not text in the encoding");
    assert_exit(0, "iconv -f utf-8 -t utf-16be utf8 >a.pgn; " IMPORT "--encoding utf-16 a.pgn");
    assert_string_equal(stored_games("a.db"), "<Иван> " FOUR "\n");
    assert_exit(2, IMPORT "--encoding klingon a.pgn");
    assert_says("unknown encoding 'klingon'");
}

TEST(xqf_is_read_plain_and_scrambled)
{
    static const int versions[] = {10, 11, 12, 18};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        const XqfFile file = xqf_sample(versions[i]);
        xqf_save(&file, "a.bin");
        assert_exit(0, IMPORT "a.bin && qiref games --db a.db --format json");
        assert_says("left out variations in 1 of its games, and comments in 1");
        assert_says("1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w");
        assert_string_equal(stored_games("a.db"), "<许银川> <吕钦> h2e2 h9g7 h0g2 =red\n");
    }
}

TEST(damaged_xqf_is_reported)
{
    XqfFile file = xqf_sample(18);
    file.length -= 6;
    xqf_save(&file, "a.xqf");
    assert_exit(1, IMPORT "a.xqf");
    assert_says("a.xqf: game 1, ply 3: the file ends in the middle of the moves");
    file.bytes[17] = file.bytes[16];
    xqf_save(&file, "a.xqf");
    assert_exit(1, IMPORT "a.xqf");
    assert_says("two pieces start on one point. It is left out.");
    file.length = 500;
    xqf_save(&file, "a.xqf");
    assert_exit(2, IMPORT "a.xqf");
    assert_says("a.xqf: the file ends in the middle of its XQF header");
}

TEST(dhtmlxq_is_read)
{
#define FIELD(name, value) "[DhtmlXQ_" name "]" value "[/DhtmlXQ_" name "]<br>\n"
#define LIST FIELD("movelist", "7747706279678070")
#define GENERALS                                                                                   \
    "99999999499999999999999999999999"                                                             \
    "99999999309999999999999999999999"
    static const Sample samples[] = {
        {"<html><p>[DhtmlXQ]" FIELD("red", "&#21608;&amp;") FIELD("binit", "")
             LIST FIELD("move_0_2_1", "1022") FIELD("result", "红胜") "[/DhtmlXQ]",
         "<周&> " FOUR " =red\n"},
        {"[DhtmlXQ_red]A[/DhtmlXQ_rde][DhtmlXQ_black]B[DhtmlXQ_black]<br>\n"
         "[DhtmlXQ_movelist]77477062\n79678070<br>",
         "<A> <B> " FOUR "\n"},
        {FIELD("red", "A") LIST FIELD("red", "B") FIELD("movelist", "2625"),
         "<A> " FOUR "\n<B> c3c4\n"},
        {FIELD("binit", GENERALS) FIELD("movelist", "30314948"), "d9d8 e0e1\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
    static const Sample flawed[] = {
        {FIELD("binit", "0919") LIST, ""},
        {FIELD("movelist", "774770"),
         "h2e2 !ply 2: movelist does not have four digits for this move\n"},
    };
    check_samples(flawed, COUNT_OF(flawed), 1);
}

TEST(a_file_with_no_game_is_refused)
{
    static const char *const texts[] = {"",
                                        " \n\n",
                                        "To do\n1. Buy milk\n2. Call Ann\n",
                                        "日期：今天\n天气很好\n",
                                        "[core]\n[remote \"origin\"]\nurl = x\n",
                                        "{\"a\": {\"b\": 1}, \"c\": 2}",
                                        "<html><body>Not found</body></html>"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        check_samples(&(Sample){texts[i], ""}, 1, 2);
        assert_says("a.txt: found no game in it");
    }
    write_file("good.pgn", ICCS);
    assert_exit(2, IMPORT "missing.pgn good.pgn");
    assert_says("missing.pgn: No such file");
    assert_string_equal(stored_games("a.db"), FOUR "\n");
    assert_exit(2, "truncate -s 1025M big.pgn; " IMPORT "big.pgn");
    assert_says("over the limit of 1 GiB");
}

TEST(folders_and_standard_input_are_read)
{
    assert_exit(0, "mkdir -p games/a games/empty; echo licence >games/LICENSE");
    write_file("games/a/one.PGN", ICCS);
    write_file("games/b.txt", OTHER_LIST);
    assert_exit(0, IMPORT "games");
    assert_string_equal(stored_games("a.db"), FOUR "\n" OTHER "\n");
    assert_exit(2, IMPORT "games/empty");
    assert_says("found no record file");
    assert_exit(0, "echo b0c2 | qiref import --db a.db -");
    assert_string_equal(stored_games("a.db"), "b0c2\n");
}

TEST(a_second_import_adds_only_what_has_changed)
{
    write_file("a.pgn", OTHER_PGN OTHER_PGN TAGS "1. h2e2 h9h7 *\n");
    assert_exit(1, IMPORT "a.pgn");
    assert_says("3 imported, 0 already stored, 1 with a flaw");
    assert_exit(1, "iconv -f utf-8 -t utf-16 a.pgn | qiref import --db a.db -");
    assert_says("0 imported, 3 already stored, 1 with a flaw");
    assert_exit(0, "sed s/h9h7/h9g7/ a.pgn | qiref import --db a.db -");
    assert_says("1 imported, 2 already stored, 0 with a flaw");
    assert_exit(1, "qiref import --db a.db --profile king-capture a.pgn");
    assert_says("3 imported");
}

/* Each would take minutes if its time grew as the square of its size. */
TEST(long_lines_and_endless_tags_are_read_at_once)
{
    static const char *const pieces[] = {"[a \"x] ", "[a ",   "[Note \"n\"]\n", "{ { } ",
                                         "(())",     "红方 ", "{\n[a \"b\"]\n"};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        Text text = {0};
        while (text.length < 300000)
            text_add(&text, pieces[i]);
        text_add(&text, "\n[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]\n1. a1b1 {note} *\n");
        write_file("a.pgn", text.chars);
        text_free(&text);
        assert_exit(0, "rm -f a.db*; timeout 10 qiref import --db a.db a.pgn");
        assert_string_equal(stored_games("a.db"), "a1b1\n");
    }
    assert_exit(1,
                "{ echo 1.; yes 'b0c2 b9c7 c2b0 c7b9' | head -n 2501 | xargs; } | qiref import -");
    assert_says("ply 10001: the game is over the limit of 10,000 plies");
    assert_exit(0, "yes '1. h2e2 1-0' | head -n 3000 | qiref import -");
    assert_says("3000 imported");
}

/* records/flaw.c knows a stored flaw by its English, so this fails if a game rewords one. */
TEST(flaws_are_shown_in_chinese_and_stored_in_english)
{
#define CHECKERS "[Game \"checkers\"]\n"
    static const char *const samples[][2] = {
        {"1. h2e2 h9g7 2. b0d1", "第 3 着：“b0d1”不合法（horse.leg）"},
        {"1. h2e2 {oops", "第 2 着：注释缺少右花括号"},
        {"1. h2e2 (c3c4", "第 2 着：变着缺少右括号"},
        {"1. C2=5 H8+7\n2. H2+3\n3. P7+1 P7+1", "第 4 着：第 2 回合缺少一着（turn.order）"},
        {ICCS "4. b0c2 b9c7\n5. a0b0", "第 5 着：第 4 回合之前的着法缺失（turn.order）"},
        {"1. 炮二平五 马８进７\n2. 车９平８", "第 3 着：“车９平８”是对方着法的写法"},
        {"炮二评五\n马８进７\n", "第 1 着：“炮二评五”不是任何一种记谱方式的着法"},
        {"1. 车五进一", "第 1 着：“车五进一”所指的红方棋子不存在"},
        {"[FEN \"3k5/9/9/9/9/9/1R7/9/1R7/4K4 w\"]\n1. 车八平七",
         "第 1 着：“车八平七”有歧义：红方有不止一个棋子"},
        {"1. h2e2 {time-out} h9g7", "第 3 着：对局已因超时结束"},
        {CHECKERS "1. 6-14 114-999", "第 2 着：“114-999”不合法"},
        {CHECKERS "1. 6-14 114-", "第 2 着：“114-”不是着法："},
        {"[DhtmlXQ_movelist]774770", "第 2 着：movelist 中这一着不是四位数字"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        write_file("a.txt", samples[i][0]);
        assert_exit(1, IMPORT "a.txt --lang zh");
        assert_says(samples[i][1]);
        assert_exit(1, "qiref import --db b.db a.txt");
        assert_exit(0, "for s in a b; do qiref games --db $s.db --format json --lang zh >$s.out; "
                       "done; cmp a.out b.out && qiref games --db b.db --lang zh; rm b.db*");
        assert_says(samples[i][1]);
        assert_does_not_say(" is ");
    }
    write_file("a.txt", "[Flaw \"ply 2: torn page (100%s)\"]\n1. h2e2");
    assert_exit(1, IMPORT "a.txt --lang zh");
    assert_says("a.txt:1: 第 1 局，第 2 着：torn page (100%s)。此前的着法已保留。");
}

TEST(warnings_and_errors_are_chinese)
{
    write_file("a.pgn", "[Red \"\xFF\"]\n1. h2e2 {note} (c3c4) *");
    write_file("b.txt", "[DhtmlXQ_binit]0919");
    write_file("c.txt", "");
    assert_exit(2, IMPORT "--lang zh --encoding utf-8 a.pgn b.txt c.txt");
    assert_says("a.pgn：只保留主线，略去了 1 局的变着和 1 局的注释");
    assert_says("a.pgn:1: 有些字节不符合当前编码");
    assert_says("b.txt:1: 第 1 局，binit 不是 64 位数字。此局未导入。");
    assert_says("c.txt：其中没有找到对局");
    assert_says("有 1 个文件无法读取");
    assert_exit(2, "qiref export --db a.db first --lang zh");
    assert_says("“first”不是对局编号");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_however_they_are_typed),
        cmocka_unit_test(tags_headings_and_positions_are_read),
        cmocka_unit_test(a_list_may_hold_several_games),
        cmocka_unit_test(a_flawed_game_is_kept_up_to_its_flaw_and_the_others_whole),
        cmocka_unit_test(the_encoding_is_found_from_the_content),
        cmocka_unit_test(a_second_byte_is_never_punctuation),
        cmocka_unit_test(joined_files_may_differ_in_encoding),
        cmocka_unit_test(an_encoding_can_be_chosen),
        cmocka_unit_test(xqf_is_read_plain_and_scrambled),
        cmocka_unit_test(damaged_xqf_is_reported),
        cmocka_unit_test(dhtmlxq_is_read),
        cmocka_unit_test(a_file_with_no_game_is_refused),
        cmocka_unit_test(folders_and_standard_input_are_read),
        cmocka_unit_test(a_second_import_adds_only_what_has_changed),
        cmocka_unit_test(long_lines_and_endless_tags_are_read_at_once),
        cmocka_unit_test(flaws_are_shown_in_chinese_and_stored_in_english),
        cmocka_unit_test(warnings_and_errors_are_chinese),
    };
    return RUN_TESTS(tests);
}
