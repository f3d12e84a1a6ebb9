/* qiref import: files, folders, a second import, limits and languages. */
#include "tests/import_samples.h"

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
                                         "(())",     "红方 ", "{\n[a \"b\"]\n", "\""};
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
    assert_says("b.txt:1: 第 1 局未导入：binit 不是 64 位数字。");
    assert_says("c.txt：其中没有找到对局");
    assert_says("有 1 个文件无法读取");
    assert_exit(2, "qiref export --db a.db first --lang zh");
    assert_says("“first”不是对局编号");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_with_no_game_is_refused),
        cmocka_unit_test(folders_and_standard_input_are_read),
        cmocka_unit_test(a_second_import_adds_only_what_has_changed),
        cmocka_unit_test(long_lines_and_endless_tags_are_read_at_once),
        cmocka_unit_test(flaws_are_shown_in_chinese_and_stored_in_english),
        cmocka_unit_test(warnings_and_errors_are_chinese),
    };
    return RUN_TESTS(tests);
}
