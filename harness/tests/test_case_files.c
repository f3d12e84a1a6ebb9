/* Case files, as editors save them and as people get them wrong. */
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

TEST(a_typing_slip_is_named)
{
    const char *samples[][2] = {
        {"s/^    move/　　move/", "ASCII spaces, not full-width"},
        {"s/move: /move：/", "not the full-width colon"},
        {"s/stay, /stay，/", "not the full-width comma"},
        {"s/move: /move:/", "colon needs a space"},
        {"s/effect: stay/effect:stay/", "c.yaml:21: a key's colon needs a space"},
        {"s/- id/-id/", "dash needs a space"},
        {"s/蹩马腿/&:/", "text with a colon in it needs quotes"},
        {"s/  effect: win/effect: win/", "indented wrongly"},
        {"s/- id: flight/  id: flight/", "each entry starts with '- '"},
        {"s/board: |/board:/", "c.yaml:8: YAML has joined the board's lines"},
        {"s/1: 44/3: 79,666/", "c.yaml:37: '666' has no value"},
        {"1,4d", "c.yaml:1: the list of cases needs the line 'cases:'"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_exit(2, "sed '%s' " WRITTEN " >c.yaml; qiref run c.yaml", samples[i][0]);
        assert_says(samples[i][1]);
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
    const char *samples[][2] = {
        {"{id: a, mvoe: b0c2}", "unknown key 'mvoe'"},
        {"{id: a, id: b}", "duplicate key 'id'"},
        {"{id: a, expect: {perft: {1: 44, 1: 45}}}", "duplicate key '1'"},
        {"{id: ok, expect: {check: no}}", "duplicate id 'ok'; it is at c.yaml:2 too"},
        {"{expect: {check: no}}", "the case has no 'id'"},
        {"{id: \"a\\e[2J\"}", "an id is 1 to 400 bytes of printable text, not 'a\\x1b[2J'"},
        {"{id: a}", "the case has nothing under 'expect'"},
        {"{id: a, rules: [horse.legs]}", "unknown rule 'horse.legs'; expected horse.step or"},
        {"{id: a, profile: blitz}", "unknown profile 'blitz'"},
        {"{id: a, options: {facing: capture}}", "the option facing needs the profile king-capture"},
        {"{id: a, position: 9/9 w}", "'9/9 w' is not a position: the board must have 10 ranks"},
        {"{id: a, move: b0(-1,1)}", "within braces, a move with a comma needs quotes"},
        {"{id: a, expect: {effect: stay}}", "an effect needs a move"},
        {"{id: a, move: b0c2, expect: {effect: jump}}", "unknown effect 'jump'"},
        {"{id: a, move: b0c2, expect: {effect: move, reason: horse.leg}}", "the reason horse.leg"},
        {"{id: a, expect: {check: maybe}}", "expected yes or no"},
        {"{id: a, expect: {result: white}}", "unknown result 'white'"},
        {"{id: a, expect: {moves: a0a1 a0a1}}", "the move a0a1 is listed twice"},
        {"{id: a, expect: {undo: {1: start}}}", "undo takes back 1 plies, but the case plays 0"},
        {"{id: a, expect: {perft: {99: 1}}}", "a depth is a number up to the limit of 20"},
        {"{id: a, board: '....', turn: red}", "a board is 10 lines of 9"},
        {"{id: &x a, about: *x}", "YAML aliases are not allowed"},
        {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]", "nesting is over the"},
        {"{id: a]", "not valid YAML"},
        {"id：a", "a case must be a map, written 'key: value' (a key needs an ASCII colon"},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        Text text = {0};
        text_format(&text, "cases:\n- {id: ok, expect: {check: no}}\n- %s\n", samples[i][0]);
        write_file("c.yaml", text.chars);
        assert_exit(2, "qiref run c.yaml");
        text_set(&text, "qiref: c.yaml:3: ");
        text_add(&text, samples[i][1]);
        assert_says(text.chars);
        text_free(&text);
    }
}

TEST(a_file_that_is_no_case_file_is_refused)
{
    const char *samples[][2] = {
        {"", "c.yaml:1: the file is empty"},
        {"game: xiangqi", "c.yaml:1: the file has no 'cases'"},
        {"cases: []", "there is no case"},
        {"cases: []\\ngame: go", "c.yaml:2: unknown game 'go'"},
        {"cases: []\\n---\\ncases: []", "c.yaml:3: a file may hold only one"},
        {"cases:\\n\\t- id: a", "indented with spaces"},
        {"PK\\3\\4", "save it as CSV"},
        {"cases:\\n# \\377\\377\\377\\377", "c.yaml:2: this is not text"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_exit(2, "printf '%s' >c.yaml; qiref run c.yaml", samples[i][0]);
        assert_says(samples[i][1]);
    }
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
    assert_true(rule_books_load(&problem) && read_text_file(path, &source, &problem));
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
        cmocka_unit_test(a_typing_slip_is_named),
        cmocka_unit_test(listed_cases_run_again_as_they_are),
        cmocka_unit_test(a_broken_case_gets_file_line_and_cause),
        cmocka_unit_test(a_file_that_is_no_case_file_is_refused),
        cmocka_unit_test(the_limits_hold_exactly),
        cmocka_unit_test(a_damaged_file_is_read_or_refused_with_its_line),
    };
    return RUN_TESTS(case_files);
}
