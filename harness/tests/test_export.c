/* qiref export: PGN that imports as the same game, and case files that run. */
#include "records/pgn_date.h"
#include "tests/stored_games.h"

#include <stdlib.h>
#include <string.h>

#define STAR(top, bottom)                                                                          \
    top "/............./............/.........../........../........./........../.........../"     \
        "............/............./" bottom

static const char XIANGQI[] =
    "[Event \"測試\"]\n[Red \"呂欽\"]\n[Black \"許銀川\"]\n[ECCO \"C00\"]\n"
    "1. h2e2 h9g7 2. e2e6 g7e6 0-1\n"
    "[FEN \"3k5/9/2P1P4/2P1P4/4P4/9/1C7/1C7/9/4K4 b\"]\n"
    "1. d9d8 b3g3 2. d8d9 e5f5 3. d9d8 c6b6 1/2-1/2\n"
    "[Rules \"king-capture facing=capture\"]\n[FEN \"3k5/9/9/9/9/9/9/9/9/4K4 w\"]\n"
    "1. e0d0 d9d0 *\n"
    "[Rules \"tournament repeats=2\"]\n"
    "1. b0c2 b9c7 2. c2b0 c7b9 *\n"
    "[MoveSeconds \"30\"]\n1. h2e2 {time-out} *\n";

static const char CHECKERS[] =
    "[Game \"checkers\"]\n[Player1 \"Ann\"]\n[Winner \"4\"]\n1. 6-14 114-106 2. 1-6 111-102 3. 0-1 *\n"
    "[FEN \"" STAR("./1./.../....", "..../.../../4") " 14 1\"]\n[Rules \"standard jumps=long\"]\n"
                                                     "1. 1-0 120-119 2. {time-out} *\n";

static void import_text(const char *text)
{
    write_file("in.pgn", text);
    assert_exit(0, IMPORT "in.pgn");
}

/* The flags may have --encoding, which the import must find for itself. */
static void check_round_trip(const char *flags, int status)
{
    char *before = copy_string(stored_games("a.db"));
    assert_exit(status,
                "qiref export --db a.db all %s --out out.pgn && rm -f b.db* && "
                "qiref import --db b.db out.pgn",
                flags);
    assert_string_equal(stored_games("b.db"), before);
    assert_exit(0, "for s in a b; do { qiref games --db $s.db --format json; "
                   "qiref export --db $s.db all; } >$s.out; done; diff a.out b.out");
    free(before);
}

TEST(pgn_has_the_tags_and_the_moves)
{
    import_text(XIANGQI);
    assert_exit(0, "qiref export --db a.db 1");
    assert_string_equal(output(),
                        "[Game \"Chinese Chess\"]\n[Event \"測試\"]\n[Red \"呂欽\"]\n"
                        "[Black \"許銀川\"]\n[Result \"0-1\"]\n[Format \"Chinese\"]\n"
                        "[ECCO \"C00\"]\n\n1. 炮二平五 马８进７\n2. 炮五进四 马７进５\n0-1\n\n");
}

TEST(every_notation_and_encoding_reads_back)
{
    static const char *const flags[] = {"",
                                        "--notation traditional --encoding gbk",
                                        "--encoding big5",
                                        "--notation wxf --encoding utf-16",
                                        "--notation wxf --encoding big5",
                                        "--notation iccs --encoding gbk",
                                        "--notation iccs-upper",
                                        "--notation iccs-r",
                                        "--notation algebraic",
                                        "--notation algebraic-1-nb",
                                        "--encoding utf-32",
                                        "--encoding utf-16be"};
    import_text(XIANGQI);
    assert_non_null(strstr(stored_games("a.db"), "c7b9 =draw\nh2e2 time-out =red\n"));
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        check_round_trip(flags[i], 0);
}

TEST(a_game_that_black_begins_is_numbered_as_its_fen_says)
{
    import_text(
        "[Round \"2\"]\n[Red \"Ann\"]\n[Site \"Hall\"]\n[Date \"2020-3-5\"]\n[SetUp \"0\"]\n"
        "[FEN \"3k5/4a4/4b4/9/2n6/9/9/2N1B4/9/4K4 b - - 0 23\"]\nc5d3 e0f0 e7g5 *\n"
        "[Event \"No FEN\"]\n1. h9g7 h2e2 *\n");
    assert_exit(0, "qiref export --db a.db 1 --notation iccs-upper --out -");
    assert_string_equal(output(),
                        "[Game \"Chinese Chess\"]\n[Site \"Hall\"]\n[Date \"2020.03.05\"]\n"
                        "[Round \"2\"]\n[Red \"Ann\"]\n[Result \"*\"]\n[DateText \"2020-3-5\"]\n"
                        "[SetUp \"1\"]\n[FEN \"3k5/4a4/4b4/9/2n6/9/9/2N1B4/9/4K4 b - - 0 23\"]\n"
                        "[Format \"ICCS\"]\n\n23... C5-D3\n24. E0-F0 E7-G5\n*\n\n");
    assert_exit(0, "qiref export --db a.db 2 --notation iccs");
    assert_says("RNBAKABNR b - - 0 1\"]\n[Format \"ICCS\"]\n\n1... h9g7\n2. h2e2\n*\n");
    check_round_trip("", 0);

    assert_exit(0,
                "echo '[FEN \"3k5/9/9/9/9/9/9/9/9/4K4 w\"] e0e1 *' | qiref import --db r.db - && "
                "qiref export --db r.db 1 --notation iccs-r");
    assert_says("/4K4 r - - 0 1\"]\n[Format \"ICCS\"]\n\n1. e0e1\n");
    assert_exit(0, "qiref export --db a.db 1 --notation algebraic");
    assert_says("[White \"Ann\"]\n");
    assert_says("[Variant \"xiangqi\"]\n[SetUp \"1\"]\n[FEN \"3k5/4a4/4e4/9/2h6/9/9/2H1E4/9/4K4 b");
    assert_says("\n23... Hd3\n24. Kf0 Eg5\n");
    assert_does_not_say("[Red");
    assert_exit(0, "echo '[FEN \"3k5/9/9/3P5/4P4/9/9/9/9/5K3 w\"] e5e6 d9d8 e6e7 *' | "
                   "qiref import --db r.db - && qiref export --db r.db 2 --notation algebraic");
    assert_says("1. e5e6 Kd8\n2. e7\n");
    assert_exit(0, "qiref export --db a.db 1 --notation algebraic-1");
    assert_says("[FEN \"3k5/4a4/4b4/9/2n6/9/9/2N1B4/9/4K4 b");
    assert_says("\n23... Hd4\n24. Kf1 Eg6\n");
}

TEST(a_date_is_converted_as_far_as_it_is_certain)
{
    static const char *const dates[][2] = {{"1998年3月5日", "1998.03.05"},
                                           {"1998 年 3 月 5 日 星期四", "1998.03.05"},
                                           {"１９９８年３月", "1998.03.??"},
                                           {"一九九〇年十二月二十一日", "1990.12.21"},
                                           {"二零零一年十月十日", "2001.10.10"},
                                           {"1998年", "1998.??.??"},
                                           {"2020-3-5", "2020.03.05"},
                                           {"20200305", "2020.03.05"},
                                           {"2020/3/5 9:30", "2020.03.05"},
                                           {"2020-03-05T09:30:00Z", "2020.03.05"},
                                           {"2020.??.05", "2020.??.05"},
                                           {"2020-00-00", "2020.??.??"},
                                           {"25/3/1998", "1998.03.25"},
                                           {"3-25-1998", "1998.03.25"},
                                           {"3/5/1998", "1998.??.??"},
                                           {"5 March 1998", "1998.03.05"},
                                           {"Mar. 5th, 1998", "1998.03.05"},
                                           {"August 1998", "1998.08.??"},
                                           {"2000-2-29", "2000.02.29"},
                                           {"1900-2-29", NULL},
                                           {"2020-13-1", NULL},
                                           {"2001·8·15", "2001.08.15"},
                                           {"11月9日", "????.11.09"},
                                           {"98-3-5", NULL},
                                           {"1998-1999", NULL},
                                           {"1998-99", NULL},
                                           {"1998年3月5-7日", NULL},
                                           {"民国87年3月5日", NULL},
                                           {"1998年农历3月5日", NULL},
                                           {"123456789012", NULL},
                                           {"", NULL}};
    for (size_t i = 0; i < COUNT_OF(dates); i++)
        assert_string_equal(pgn_date_of(dates[i][0]).text,
                            dates[i][1] != NULL ? dates[i][1] : "????.??.??");

    import_text("[Date \"清朝\"]\n1. h2e2 *\n[Date \"1998.03.05\"]\n1. h2e2 *\n");
    check_round_trip("", 0);
    assert_exit(0, "grep Date out.pgn");
    assert_string_equal(output(),
                        "[Date \"????.??.??\"]\n[DateText \"清朝\"]\n[Date \"1998.03.05\"]\n");
    assert_exit(0, "sed 's/[?]...[.]/1700./' out.pgn >in.pgn; " IMPORT
                   "in.pgn; qiref export --db a.db 1");
    assert_says("[Date \"1700.??.??\"]");
}

TEST(a_character_that_the_encoding_lacks_is_an_error)
{
    static const char *const lacks[][3] = {{"😀", "gbk", "GBK lacks, '😀' (U+1F600)"},
                                           {"喆", "gb2312", "GB2312 lacks, '喆'"},
                                           {"é", "ascii//TRANSLIT", "(U+00E9)"},
                                           {"\xF3\xA0\x81\xA1", "big5", "(U+E0061)"}};
    for (size_t i = 0; i < COUNT_OF(lacks); i++) {
        assert_exit(0, "echo '[Red \"%s\"] 1. h2e2 *' >in.pgn; " IMPORT "in.pgn", lacks[i][0]);
        assert_exit(2, "qiref export --db a.db 1 --notation iccs --encoding %s", lacks[i][1]);
        assert_says(lacks[i][2]);
        assert_exit(0, "qiref export --db a.db 1 --encoding gb18030 | iconv -f gb18030 -t utf-8");
        assert_says(lacks[i][0]);
    }
    import_text("[Red \"Lê Văn Hậu\"]\n1. h2e2 *\n");
    assert_exit(0, "qiref export --db a.db 1 --notation iccs --encoding cp1258 | "
                   "iconv -f cp1258 -t utf-8");
    assert_says("[Red \"Lê Văn Hậu\"]");
}

TEST(checkers_reads_back)
{
    import_text(CHECKERS);
    assert_string_equal(stored_games("a.db"), "<Ann> 6-14 114-106 1-6 111-102 0-1 =4\n"
                                              "1-0 120-119 time-out =4\n");
    check_round_trip("", 0);
}

/* As the window stores it: with no tags, and a move at a time. */
TEST(a_played_game_reads_back)
{
    Problem problem;
    assert_exit(0, "rm -f a.db*");
    Store *store = store_open("a.db", STORE_WRITE, &problem);
    const char *opening = games[0]->opening;
    StoredGame game = {.variant = {.game = games[0]},
                       .start = opening,
                       .players = {{"red", "Ann"}, {"black", "Bo"}},
                       .player_count = 2,
                       .date = "",
                       .move_seconds = 5,
                       .standing = {opening, "ongoing", ""},
                       .tags = "",
                       .flaw = ""};
    assert_true(store_insert_game(store, &game, &problem));
    assert_true(store_insert_move(store, game.id, 1, TIME_OUT, &(MoveParts){0},
                                  &(Standing){opening, "black", TIME_OUT}, &problem));
    store_close(store);
    check_round_trip("", 0);
}

TEST(a_flaw_stays_marked_until_it_is_mended)
{
    write_file("in.pgn", "1. h2e2 h9h7");
    assert_exit(1, IMPORT "in.pgn");
    check_round_trip("--notation iccs", 1);
    assert_exit(0, "sed 's/^[*]/h9g7/' out.pgn >in.pgn; " IMPORT "in.pgn");
    assert_string_equal(stored_games("a.db"), "h2e2 h9g7\n");
}

TEST(names_stay_text_everywhere)
{
    import_text("[Red \"'); DROP TABLE games; -- %s {a} \\\"] \\\\\"]\n"
                "[Black \"- x: #y [z \"]\n1. h2e2 *\n");
    assert_exit(0, "qiref games --db a.db --format json");
    assert_string_equal(member(json_array_get(output_json(), 0), "red"),
                        "'); DROP TABLE games; -- %s {a} \"] \\");
    check_round_trip("", 0);
    assert_exit(0, "qiref export --db a.db 1 --format yaml | qiref run -");

    import_text(
        "[Red \"a\033[2J\x7F\xC2\x9B\xEF\xBF\xBE\xE2\x80\xA8z\"]\n[Date \"\033]0;\a\"]\n1. h2e2 *\n");
    assert_exit(0, "export QIREF_DB=a.db; qiref games; qiref games --format json; qiref export 1; "
                   "qiref export 1 --format yaml | tee a.yaml; qiref run a.yaml");
    assert_null(strpbrk(output(), "\033\a"));
    assert_exit(0, "export QIREF_DB=a.db; qiref games; qiref export 1");
    assert_does_not_say("\xC2\x9B");
    check_round_trip("", 0);
}

TEST(cases_run)
{
    import_text(XIANGQI);
    assert_exit(0, "qiref export --db a.db all --out a.yaml && qiref run a.yaml");
    assert_says("5 passed, 0 failed, 0 skipped");
    assert_exit(0, "qiref export --db a.db 1-2 --every-move | qiref run -");
    assert_says("12 passed, 0 failed, 0 skipped");
    assert_exit(0, "qiref export --db a.db 1 --every-move --profile tournament | qiref run -");
    assert_says("5 passed, 0 failed, 0 skipped");
    import_text(CHECKERS);
    assert_exit(0, "qiref export --db a.db all --every-move | qiref run -");
    assert_says("9 passed, 0 failed, 0 skipped");
}

TEST(a_disputed_game_becomes_a_case_with_its_ruling)
{
    import_text("[FEN \"3k5/9/9/9/9/9/9/9/R8/5K3 w\"]\n"
                "a1d1 d9e9 d1e1 e9d9 e1d1 d9e9 d1e1 e9d9 e1d1 d9e9\n");
    assert_exit(0, "qiref export --db a.db 1 --profile tournament --out a.yaml && cat a.yaml && "
                   "qiref run a.yaml");
    assert_says("result: black");
    assert_says("repetition.check");
    assert_says("1 passed, 0 failed");
}

TEST(a_failed_export_leaves_the_file_alone)
{
    import_text("1. h2e2 *\n[Red \"许\"]\n[Rules \"king-capture\"]\n"
                "[FEN \"3k5/9/9/9/9/9/9/9/9/4K4 w\"]\n1. e0d0 *\n");
    static const char *const failures[][2] = {
        {"all --encoding big5", "game 2 has a character that BIG5 lacks"},
        {"all --profile standard", "ply 1 of game 2 is illegal under those rules"},
        {"1 3", "there is no game 3"},
        {"first", "'first' is not a game's number"},
        {"1 --notation morse", "unknown notation 'morse'"}};
    write_file("kept.pgn", "precious");
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        assert_exit(2, "qiref export --db a.db --out kept.pgn %s", failures[i][0]);
        assert_says(failures[i][1]);
    }
    assert_exit(0, "grep -x precious kept.pgn");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pgn_has_the_tags_and_the_moves),
        cmocka_unit_test(every_notation_and_encoding_reads_back),
        cmocka_unit_test(a_game_that_black_begins_is_numbered_as_its_fen_says),
        cmocka_unit_test(a_date_is_converted_as_far_as_it_is_certain),
        cmocka_unit_test(a_character_that_the_encoding_lacks_is_an_error),
        cmocka_unit_test(checkers_reads_back),
        cmocka_unit_test(a_played_game_reads_back),
        cmocka_unit_test(a_flaw_stays_marked_until_it_is_mended),
        cmocka_unit_test(names_stay_text_everywhere),
        cmocka_unit_test(cases_run),
        cmocka_unit_test(a_disputed_game_becomes_a_case_with_its_ruling),
        cmocka_unit_test(a_failed_export_leaves_the_file_alone),
    };
    return RUN_TESTS(tests);
}
