/* The commands, as a user runs them. */
#include "tests/support.h"

#define WRONG "\"$SOURCE/harness/tests/samples/wrong.yaml\""

TEST(every_kind_of_expectation_can_fail)
{
    assert_exit(1, "qiref run --format json " WRONG);
    json_t *run = output_json();
    assert_int_equal(json_integer_value(json_object_get(run, "failed")), 20);
    assert_int_equal(json_array_size(json_object_get(run, "cases")), 20);
    assert_string_equal(member(json_array_get(json_object_get(run, "cases"), 0), "status"),
                        "failed");
}

TEST(a_failure_shows_rule_board_difference_place_and_command)
{
    assert_exit(1, "cp " WRONG " .; qiref run wrong.yaml --only allowed");
    assert_says("horse.leg  A horse");
    assert_says("   2  . C * . . . . C .\n");
    assert_says("The case says:  b0c2 is illegal (horse.leg)\n  Reference says: b0c2 is legal\n");
    assert_says("wrong.yaml:3\n");
    assert_says("again:    qiref run wrong.yaml --only allowed\n");
    assert_says("\n0 passed, 1 failed, 0 skipped\n");
    assert_does_not_say("\033");

    assert_exit(1, "qiref run wrong.yaml --only moves");
    assert_says("leaves d0e0 out of its list of moves.\n  The reference counts d0d1 among");
    assert_exit(1, "qiref run wrong.yaml --only history");
    assert_says("does not let Black's horse go b9b7");
    assert_exit(1, "qiref run wrong.yaml --only 'horse.*' --lang zh --color always");
    assert_says("蹩马腿");
    assert_says("\033[1;31m帅");
    assert_says("0 passed, 2 failed, 0 skipped");
}

TEST(users_text_stays_text)
{
    write_file("it's $(a) 棋.yaml", "cases:\n- id: '-x ''y'' `z` [*] \"'\n  about: \"\\e[2J\"\n"
                                    "  expect: {check: yes}\n- {id: b, expect: {check: no}}\n");
    assert_exit(1, "qiref run it*");
    assert_says("\\x1b[2J");
    assert_does_not_say("\033");
    assert_exit(1, "qiref run it* | sed -n 's/^  again: *//p' | sh");
    assert_says("0 passed, 1 failed, 0 skipped");
    assert_exit(1, "mv it* \"$(printf '\\306\\345.yaml')\"; qiref run --format json ??.yaml");
    json_t *first = json_array_get(json_object_get(output_json(), "cases"), 0);
    assert_string_equal(member(first, "id"), "-x 'y' `z` [*] \"");
}

TEST(a_sketch_without_generals_is_judged_by_its_pieces)
{
    write_file(
        "c.yaml",
        "cases:\n"
        "- {id: a, position: 9/9/9/9/9/9/9/9/9/1N7 w, move: b0c2, expect: {effect: move}}\n"
        "- {id: b, position: 9/9/9/9/9/9/9/9/9/1N1K5 w, move: b0c2, expect: {effect: move}}\n"
        "- {id: c, position: 4k4/9/3N5/9/9/9/9/9/9/9 w, move: d7e9, expect: {effect: win}}\n");
    assert_exit(0, "qiref run c.yaml");
}

TEST(another_profile_is_asked_only_what_is_the_same_under_it)
{
    write_file("c.yaml",
               "cases:\n"
               "- {id: same, move: b0c2, expect: {effect: move}}\n"
               "- {id: pin, history: h2h9, move: f9e8, expect: {effect: stay, check: no}}\n"
               "- {id: king, profile: king-capture, position: 4k4/9/3N5/9/9/9/9/9/9/3K5 w,\n"
               "   move: d7e9, expect: {effect: win}}\n");
    assert_exit(0, "qiref run c.yaml --profile king-capture --only same --only pin");
    assert_says("1 passed, 0 failed, 1 skipped");
    assert_exit(2, "qiref run c.yaml --profile standard --only king");
    assert_says("no case was run");
}

TEST(large_perft_counts_need_deep)
{
    write_file("c.yaml", "cases:\n- {id: a, expect: {perft: {5: 5000001}}}\n"
                         "- {id: b, expect: {perft: {1: 44, 5: 133312995}}}\n");
    assert_exit(0, "qiref run c.yaml");
    assert_says("--deep runs them.\n1 passed, 0 failed, 1 skipped");
    assert_exit(1, "qiref run c.yaml --deep --only a");
}

TEST(folders_are_searched_for_case_files_and_tables)
{
    assert_exit(0, "mkdir -p d/e; cp \"$SOURCE\"/harness/tests/samples/written.yaml d/a.YML; "
                   "cp \"$SOURCE\"/harness/tests/samples/textbook.csv d/e; ln -s .. d/e/up; "
                   "echo x | tee d/graph.yaml d/rules.yaml d/notes.txt d/.a.yaml 'd/~$b.csv'; "
                   "qiref run d d/a.YML");
    assert_says("10 passed, 0 failed, 0 skipped");
}

TEST(explain_gives_the_verdict_and_its_rule)
{
    assert_exit(0, "qiref explain start B0-D1");
    assert_says("b0d1 is illegal: the piece stays.\n  horse.leg  ");
    assert_exit(0, "qiref explain '3k5/9/8R/9/9/9/9/9/9/4K4 w' i7i8");
    assert_says("wins.\n  Red has won.\n  end.stalemate  ");
    assert_exit(0, "qiref explain '3k5/9/9/9/4r4/9/P8/9/9/4K4 w'");
    assert_says("Red is in check.\n  Legal moves (1): e0f0\n");
    assert_exit(0, "qiref explain '4k4/9/9/9/9/9/9/9/9/4K4 w'");
    assert_says("position.facing");
    assert_exit(0, "qiref explain '4k4/9/9/9/9/9/9/9/9/4K4 w' e0e9 --profile king-capture "
                   "--set facing=capture --lang zh");
    assert_says("红方胜");
}

TEST(perft_counts_by_move_with_the_total_last)
{
    assert_exit(0, "qiref perft '4k4/9/9/9/9/9/9/9/9/3K5 w' 2");
    assert_string_equal(output(), "d0d1: 2\ntotal: 2\n");
    assert_exit(0, "qiref perft start 3 -j 3 | tail -1; qiref perft start 0");
    assert_string_equal(output(), "total: 79666\ntotal: 1\n");
}

TEST(a_job_that_cannot_be_done_exits_2)
{
    const char *samples[][2] = {{"", "Usage: qiref COMMAND"},
                                {"walk", "unknown command 'walk'"},
                                {"run --fast", "unknown flag '--fast'"},
                                {"run --only", "--only needs a value"},
                                {"run --only nothing", "no case matches"},
                                {"run --format pdf", "unknown format 'pdf'"},
                                {"run --lang fr", "unknown language 'fr'"},
                                {"run missing.yaml", "missing.yaml: No such file"},
                                {"perft start", "usage: qiref perft"},
                                {"perft start 21", "limit of 20"},
                                {"perft start 1 -j 0", "--jobs takes a number"},
                                {"perft start 1 --set facing=capture", "needs the profile"},
                                {"explain 9/9", "is not a position"},
                                {"explain start b0", "is not a move"},
                                {"list --rules >/dev/full", "cannot write"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_exit(2, "qiref %s", samples[i][0]);
        assert_says(samples[i][1]);
    }
}

TEST(help_and_version_are_there)
{
    assert_exit(0, "qiref --version; qiref --help; qiref run --help; LC_ALL=zh_CN qiref perft -h");
    assert_says("qiref " QIREF_VERSION "\n");
    assert_says("--only GLOB");
    assert_says("用法：qiref perft");
}

TEST(a_file_dropped_into_cases_runs_at_the_next_ctest)
{
    const char *ctest = "QIREF_CASES=$PWD/cases ctest --no-tests=error --output-on-failure %s";
    assert_exit(0,
                "mkdir -p cases/xiangqi/horse; here=$PWD\n"
                "(cd \"$SOURCE\" && cp --parents cases/*/rules.yaml \"$here\"); " COPY_DISCOVERY);
    assert_exit(8, ctest, "");
    assert_exit(
        0, "cp \"$SOURCE\"/harness/tests/samples/textbook.csv 'cases/xiangqi/horse/my 马.csv'");
    assert_exit(0, "cp " WRONG " cases");
    assert_exit(0, ctest, "-L horse");
    assert_says("xiangqi/horse/my 马.csv");
    assert_exit(8, ctest, "-R wrong");
    assert_says("cases/wrong.yaml:3: error: Failure!");
}

TEST(usage_errors_are_chinese_wherever_the_language_is_chosen)
{
    const char *samples[][2] = {{"qiref run --fast --lang zh", "未知的参数“--fast”"},
                                {"qiref run -x --lang=zh", "未知的参数“-x”"},
                                {"qiref --lang zh run --only", "--only 需要一个值"},
                                {"qiref walk --lang zh", "命令“walk”"},
                                {"qiref --lang zh", "没有给出命令"},
                                {"qiref run --format pdf --lang zh", "格式“pdf”"},
                                {"LC_ALL=zh_CN.UTF-8 qiref perft start", "用法：qiref perft"},
                                {"LC_ALL= LC_MESSAGES= LANG=zh_CN.GBK qiref perft start 1 -j0",
                                 "--jobs 的值应为 1 到 256 的整数"},
                                {"LC_ALL=zh_CN.UTF-8 qiref run --fast --lang en", "unknown flag"},
                                {"qiref run --fast -- --lang zh", "unknown flag"},
                                {"qiref run --only --lang=zh", "no case matches"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_exit(2, "%s", samples[i][0]);
        assert_says(samples[i][1]);
    }
}

TEST(flags_are_read_as_gnu_programs_read_them)
{
    const char *lines[] = {"start 1 -j2",
                           "start -j 2 1",
                           "--jobs=2 start 1",
                           "--jo 2 start 1",
                           "--prof standard start 1",
                           "-j 2 -- start 1"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_exit(0, "POSIXLY_CORRECT=1 qiref perft %s", lines[i]);
        assert_says("total: 44\n");
    }
    const char *errors[][2] = {{"run --quick=yes", "unknown flag '--quick=yes'"},
                               {"run --d", "unknown flag '--d'"},
                               {"run -hx", "unknown flag '-x'"},
                               {"run -马", "unknown flag '-马'"},
                               {"run -j", "-j needs a value"},
                               {"list -j2", "unknown flag '-j'"},
                               {"run -- --quick", "--quick: No such file"}};
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        assert_exit(2, "qiref %s", errors[i][0]);
        assert_says(errors[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest commands[] = {
        cmocka_unit_test(every_kind_of_expectation_can_fail),
        cmocka_unit_test(a_failure_shows_rule_board_difference_place_and_command),
        cmocka_unit_test(users_text_stays_text),
        cmocka_unit_test(a_sketch_without_generals_is_judged_by_its_pieces),
        cmocka_unit_test(another_profile_is_asked_only_what_is_the_same_under_it),
        cmocka_unit_test(large_perft_counts_need_deep),
        cmocka_unit_test(folders_are_searched_for_case_files_and_tables),
        cmocka_unit_test(explain_gives_the_verdict_and_its_rule),
        cmocka_unit_test(perft_counts_by_move_with_the_total_last),
        cmocka_unit_test(a_job_that_cannot_be_done_exits_2),
        cmocka_unit_test(help_and_version_are_there),
        cmocka_unit_test(a_file_dropped_into_cases_runs_at_the_next_ctest),
        cmocka_unit_test(usage_errors_are_chinese_wherever_the_language_is_chosen),
        cmocka_unit_test(flags_are_read_as_gnu_programs_read_them),
    };
    return RUN_TESTS(commands);
}
