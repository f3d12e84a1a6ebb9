/* Case files, as editors save them and as people get them wrong. */
#include "base/escape.h"
#include "base/file.h"
#include "base/random.h"
#include "cases/case_file.h"
#include "cases/table.h"
#include "tests/support.h"

#include <string.h>

#define WRITTEN "\"$SOURCE/harness/tests/samples/written.yaml\""

TEST(a_case_file_reads_the_same_however_it_was_saved)
{
    const char *filters[] = {
        "iconv -f UTF-8 -t GBK",
        "iconv -f UTF-8 -t UTF-16",
        "{ printf '\\357\\273\\277'; sed 's/$/\\r/'; }",
        "{ echo '```yaml'; cat; echo '```'; }",
        "sed 's/  /\\xc2\\xa0 /g; s/: /:\\xc2\\xa0/'",
        "sed 's/move: b0c2/move: “b0c2”/; s/turn: red/turn: ｒｅｄ/'",
        "{ echo ---; cat; echo ---; }",
        "{ sed '/^game/d; /^profile/d'; printf 'game: xiangqi\\nprofile: standard king-capture'; }",
        "sed 's/move: b0c2/Move: B0-C2/; s/effect: stay/Effect: STAY/; s/check: no/check: false/'",
        "sed 's/history: d0e0/history: [ｄ０ｅ０]/; s/rules: .horse.leg./rules: horse.leg/'",
        "sed 's/^      \\. R/      1 . R/; s/^    turn/      a b c d e f g h i\\n&/'",
    };
    assert_exit(0, "qiref run " WRITTEN " && qiref list --format json " WRITTEN " >clean.json");
    assert_says("3 passed, 0 failed, 0 skipped");
    for (size_t i = 0; i < COUNT_OF(filters); i++)
        assert_exit(
            0, "cat " WRITTEN " | %s >c.yaml; qiref list --format json c.yaml | diff clean.json -",
            filters[i]);
}

TEST(a_case_file_may_end_in_txt)
{
    assert_exit(0, "cp " WRITTEN " c.yaml.txt; qiref run c.yaml.txt");
    assert_says("3 passed");
}

TEST(a_word_or_two_is_enough_to_tell_the_encoding)
{
    const char *samples[][2] = {{"帅", "GBK"},      {"士", "GBK"},     {"状态", "GBK"},
                                {"炮", "GBK"},      {"帅", "UTF-8"},   {"café", "UTF-8"},
                                {"α × 2", "UTF-8"}, {"конь", "UTF-8"}, {"mǎ", "UTF-8"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_exit(
            0,
            "echo 'cases: [{id: %s, expect: {check: no}}]' | iconv -f UTF-8 -t %s | qiref list -",
            samples[i][0], samples[i][1]);
        assert_says(samples[i][0]);
    }
}

TEST(a_typo_is_named)
{
    const char *samples[][3] = {
        {"s/^    move/　　move/", "ASCII spaces, not full-width", "不能用全角空格"},
        {"s/move: /move：/", "not the full-width colon", "不能用全角冒号"},
        {"s/stay, /stay，/", "not the full-width comma", "不能用全角逗号"},
        {"s/move: /move:/", "colon needs a space", "冒号后要有空格"},
        {"s/effect: stay/effect:stay/", "c.yaml:21: a key's colon needs a space",
         "c.yaml:21: 键的冒号后要有空格：未知的键"},
        {"s/- id/-id/", "dash needs a space", "“-”后要有空格"},
        {"s/蹩马腿/&:/", "text with a colon in it needs quotes",
         "此处不能出现“键: 值”（含有冒号的文字要加引号）"},
        {"s/  effect: win/effect: win/", "indented wrongly", "缩进是否有误"},
        {"s/- id: flight/  id: flight/", "each entry starts with '- '", "每一项都要以“- ”开头"},
        {"s/board: |/board:/", "c.yaml:8: YAML has joined the board's lines",
         "c.yaml:8: YAML 把棋盘的各行连成了一行"},
        {"s/1: 44/3: 79,666/", "c.yaml:37: '666' has no value", "c.yaml:37: “666”没有值"},
        {"1,4d", "c.yaml:1: the list of cases needs the line 'cases:'",
         "c.yaml:1: 用例列表的上方要有一行"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_exit(2, "sed '%s' " WRITTEN " >c.yaml; qiref run c.yaml", samples[i][0]);
        assert_says(samples[i][1]);
        assert_exit(2, "qiref run --lang zh c.yaml");
        assert_says(samples[i][2]);
    }
}

TEST(listed_cases_run_again_as_they_are)
{
    assert_exit(0, "{ echo cases:; qiref list --format json " WRITTEN " | sed 's/^/ /'; } | "
                   "qiref list --format json - >again.json; "
                   "qiref list --format json " WRITTEN " | diff - again.json");
}

TEST(a_broken_case_gets_file_line_and_cause)
{
    const char *samples[][3] = {
        {"{id: a, mvoe: b0c2}", "unknown key 'mvoe'",
         "c.yaml:3: 未知的键“mvoe”；应为 game、profile、"},
        {"{id: a, id: b}", "duplicate key 'id'", "键“id”重复；第 3 行已经有了"},
        {"{id: a, expect: {perft: {1: 44, 1: 45}}}", "duplicate key '1'", "键“1”重复"},
        {"{id: ok, expect: {check: no}}", "duplicate id 'ok'; it is at c.yaml:2 too",
         "id“ok”重复；c.yaml:2 也用了它"},
        {"{expect: {check: no}}", "the case has no 'id'", "用例没有“id”"},
        {"{id: \"a\\e[2J\"}", "an id is 1 to 400 bytes of printable text, not 'a\\x1b[2J'",
         "可打印文字，不能是“a\\x1b[2J”"},
        {"{id: a}", "the case has nothing under 'expect'", "“expect”下没有内容"},
        {"{id: a, rules: [horse.legs]}", "unknown rule 'horse.legs'; expected horse.step or",
         "未知的规则“horse.legs”；应为 horse.step 或 horse.leg"},
        {"{id: a, profile: blitz}", "unknown profile 'blitz'", "未知的规则档“blitz”"},
        {"{id: a, options: {facing: capture}}", "the option facing needs the profile king-capture",
         "选项 facing 只能用于规则档 king-capture"},
        {"{id: a, position: 9/9 w}", "'9/9 w' is not a position: the board must have 10 ranks",
         "“9/9 w”不是局面：棋盘必须有 10 行"},
        {"{id: a, move: b0(-1,1)}", "within braces, a move with a comma needs quotes",
         "含逗号的着法要加引号"},
        {"{id: a, expect: {effect: stay}}", "an effect needs a move", "没有给出要试走的着法"},
        {"{id: a, move: b0c2, expect: {effect: jump}}", "unknown effect 'jump'",
         "未知的效果“jump”"},
        {"{id: a, move: b0c2, expect: {effect: move, reason: horse.leg}}", "the reason horse.leg",
         "理由 horse.leg 需要"},
        {"{id: a, expect: {check: maybe}}", "expected yes or no", "应为 yes 或 no"},
        {"{id: a, expect: {result: white}}", "unknown result 'white'", "未知的结果“white”"},
        {"{id: a, expect: {moves: a0a1 a0a1}}", "the move a0a1 is listed twice",
         "着法 a0a1 列出了两次"},
        {"{id: a, expect: {undo: {1: start}}}", "undo takes back 1 plies, but the case plays 0",
         "undo 要悔 1 着，但用例只走了 0 着"},
        {"{id: a, expect: {perft: {99: 1}}}", "a depth is a number up to the limit of 20",
         "深度应为不超过上限 20 的数"},
        {"{id: a, board: '....', turn: red}", "a board is 10 lines of 9",
         "共 10 行，每行 9 个棋子字母或“.”（每一行必须有 9 个点）"},
        {"{id: &x a, about: *x}", "YAML aliases are not allowed", "不能使用 YAML 别名"},
        {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]", "nesting is over the",
         "嵌套超过了 32 层"},
        {"{id: a]", "not valid YAML",
         "YAML 语法有误：从第 3 行起读取花括号中的映射时，缺少“,”或“}”"},
        {"id：a", "a case must be a map, written 'key: value' (a key needs an ASCII colon",
         "用例必须是映射，写成“键: 值”（键的后面"},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        Text text = {0};
        text_format(&text, "cases:\n- {id: ok, expect: {check: no}}\n- %s\n", samples[i][0]);
        write_file("c.yaml", text.chars);
        assert_exit(2, "qiref run c.yaml");
        text_set(&text, "qiref: c.yaml:3: ");
        text_add(&text, samples[i][1]);
        assert_says(text.chars);
        assert_exit(2, "qiref run --lang zh c.yaml");
        assert_says(samples[i][2]);
        text_free(&text);
    }
}

TEST(a_file_that_is_no_case_file_is_refused)
{
    const char *samples[][3] = {
        {"", "c.yaml:1: the file is empty", "c.yaml:1: 文件是空的"},
        {"game: xiangqi", "c.yaml:1: the file has no 'cases'", "文件中没有“cases”"},
        {"cases: []", "there is no case", "用例"},
        {"cases: []\\ngame: go", "c.yaml:2: unknown game 'go'", "未知的棋种“go”"},
        {"cases: []\\n---\\ncases: []", "c.yaml:3: a file may hold only one",
         "只能有一个 YAML 文档"},
        {"cases:\\n\\t- id: a", "indented with spaces",
         "遇到不能出现在此处的字符（YAML 要用空格缩进"},
        {"PK\\3\\4", "c.yaml: the workbook is damaged", "工作簿已损坏"},
        {"cases:\\n# \\377\\377\\377\\377", "c.yaml:2: this is not text",
         "c.yaml:2: 这不是 UTF-8"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_exit(2, "printf '%s' >c.yaml; qiref run c.yaml", samples[i][0]);
        assert_says(samples[i][1]);
        assert_exit(2, "qiref run --lang zh c.yaml");
        assert_says(samples[i][2]);
    }
}

TEST(an_unknown_value_of_an_option_is_named_in_chinese)
{
    write_file("c.yaml", "cases: [{id: a, game: checkers, options: {jumps: far}}]");
    assert_exit(2, "qiref run --lang zh c.yaml");
    assert_string_equal(output(),
                        "qiref: c.yaml:1: jumps 的值不能是“far”；应为 adjacent 或 long\n");
}

TEST(a_missing_file_or_rule_book_is_named_in_chinese)
{
    assert_exit(2, "qiref run --lang zh absent.yaml");
    assert_says("文件或目录不存在");
    assert_exit(2, "QIREF_CASES=absent qiref run --lang zh");
    assert_says("无法读取规则手册");
    assert_says("absent/xiangqi/rules.yaml");
}

TEST(a_message_is_cut_between_characters)
{
    Problem problem;
    problem_set(&problem, "%.4s|%.6s|%%.1s|%.8s|%s", "象棋", "象棋", "a象棋棋", "\xC4");
    assert_string_equal(problem.message, "象|象棋|%.1s|a象棋|\xC4");

    Text name = {0};
    while (name.length < sizeof problem.message)
        text_add(&name, "象");
    problem_set(&problem, "%s", name.chars);
    for (int i = 0; i < 3; i++) {
        problem_prefix(&problem, "%d", i);
        assert_true(strlen(problem.message) > sizeof problem.message - 4);
        assert_true(is_printable(problem.message));
    }
    text_free(&name);
}

TEST(the_limits_hold_exactly)
{
    const char *history = "{ printf 'cases: [{id: a, expect: {undo: {10000: start}}, history: '; "
                          "yes b0c2 b9c7 c2b0 c7b9 | head -2500 | tr '\\n' ' '; echo '%s}]'; } | "
                          "qiref run -";
    assert_exit(0, history, "");
    assert_exit(2, history, "b0c2");
    assert_says("limit of 10,000 plies");
    assert_exit(2, "truncate -s 257M big.yaml; qiref run big.yaml");
    assert_says("limit of 256 MiB");
}

static void read_damaged_copies(const char *path, bool is_table)
{
    Problem problem;
    Text source = {0};
    Random random = {4};
    assert_true(rule_books_load(&problem) && file_read_text(path, &source, &problem));
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
        static const char noise[] = ",;\t\n\"'{}[]:-#&*|(0 9/kK";
        Text damaged = {0};
        text_add(&damaged, source.chars);
        for (int n = 0; n < 3; n++)
            damaged.chars[random_below(&random, (int)damaged.length)] =
                noise[random_below(&random, sizeof noise - 1)];
        Suite suite = {0};
        if (!(is_table ? table_read : case_file_read)(&suite, "f", &damaged, games[0], &problem)) {
            assert_true(starts_with(problem.message, "f:") && problem.message[2] >= '1');
            refused++;
        }
        suite_free(&suite);
        text_free(&damaged);
    }
    assert_between(refused, 1, 2999);
    text_free(&source);
}

TEST(a_damaged_file_is_read_or_refused_with_its_line)
{
    read_damaged_copies(QIREF_SOURCE "/harness/tests/samples/written.yaml", false);
    read_damaged_copies(QIREF_SOURCE "/harness/tests/samples/textbook.csv", true);
}

int main(void)
{
    const struct CMUnitTest case_files[] = {
        cmocka_unit_test(a_case_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_case_file_may_end_in_txt),
        cmocka_unit_test(a_word_or_two_is_enough_to_tell_the_encoding),
        cmocka_unit_test(a_typo_is_named),
        cmocka_unit_test(listed_cases_run_again_as_they_are),
        cmocka_unit_test(a_broken_case_gets_file_line_and_cause),
        cmocka_unit_test(a_file_that_is_no_case_file_is_refused),
        cmocka_unit_test(an_unknown_value_of_an_option_is_named_in_chinese),
        cmocka_unit_test(a_missing_file_or_rule_book_is_named_in_chinese),
        cmocka_unit_test(a_message_is_cut_between_characters),
        cmocka_unit_test(the_limits_hold_exactly),
        cmocka_unit_test(a_damaged_file_is_read_or_refused_with_its_line),
    };
    return RUN_TESTS(case_files);
}
