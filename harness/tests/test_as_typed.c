/* Tables and cases as people type them: each is read as meant, or refused, or warned of. */
#include "tests/support.h"

#define LEG "4k4/9/9/9/9/9/9/9/1R7/1N1K5 w"
#define TWO_COLUMNS "row,text,1,2\nE1,stay,1,1\nmove,,b0a1,b0d1\n"

TEST(each_sample_has_its_right_result)
{
    const struct {
        const char *file;
        int status;
        const char *says, *in_chinese;
    } samples[] = {
        {"fullwidth-comma-rule.csv", 2,
         ":6: 'rule,,horse.step,horse.step,horse.step' is all in one cell", "全挤在一格里"},
        {"colon-position.csv", 2, ":4: '局面:4k4", "全挤在一格里"},
        {"merged-position.csv", 0, ":3: no position for merged-position-2,", "用了开局局面"},
        {"typo-default-fen.csv", 2, ":3: the second cell holds for the columns that have none",
         "不是局面"},
        {"swallowed-move.yaml", 2, ":3: 'move' has become part of the text of 'about'", "被并入了"},
        {"perft-typo.yaml", 1, "79666", "0 passed, 1 failed"},
        {"cases-as-rows.csv", 0, "2 passed, 0 failed", "2 passed"},
        {"chinese-board.yaml", 0, "1 passed, 0 failed", "1 passed"},
        {"single-curly-quotes.yaml", 0, "1 passed, 0 failed", "1 passed"},
        {"date-move.csv", 2, ":5: column 1: '3月15日' is a date", "英文单引号"},
        {"horse.xlsx", 0, "3 passed, 0 failed", "3 passed"}};
    const char *run = "qiref run --lang %s \"$SOURCE\"/harness/tests/samples/as-typed/%s";
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_exit(samples[i].status, run, "en", samples[i].file);
        assert_says(samples[i].says);
        assert_exit(samples[i].status, run, "zh", samples[i].file);
        assert_says(samples[i].in_chinese);
    }
}

TEST(every_layout_gives_the_same_cases)
{
    const char *const tables[] = {
        "move,effect,position\nb0c2,stay," LEG "\nb0d1,move," LEG "\n",
        "effect,move,FEN\nE1,b0c2," LEG "\nmove,b0d1," LEG "\n",
        "马的用例\n序号;局面;着法;预期结果;备注\n1;" LEG ";马八进七;不动;蹩腿\n2;" LEG
        ";b0d1;移动\n3\n注：无\n",
        "row,C1,E1,E2,position,move\ntext,leg,stays,moves," LEG ",\n1,0,√,,,b0c2\n2,1,,√,,b0d1\n",
        ",row,text,1,2\n结果,E2,move,0,1\n,E1,stay,1,0\n,move,,b0c2,b0d1\n,position," LEG "\n",
        "row,text,1,2\neffect,,stay,move\nmove,,b0c2,'b0d1\nposition," LEG "\n",
        ",,1,2\n条件1,马腿无子,否,是\n不移动棋子,,√,\n移动棋子,,,√\n着法(ICCS),,b0c2,b0d1\n局面," LEG
        "\n"};
    const char *list =
        "qiref list --format json t.csv | grep -oE '\"(id|move|position|effect)\": *\"[^\"]*\"'";
    write_file("t.csv", "row,text,1,2\nE1,stay,1,0\nE2,move,0,1\nmove,,b0c2,b0d1\nposition," LEG);
    assert_exit(0, "%s >clean; test $(wc -l <clean) = 8", list);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        write_file("t.csv", tables[i]);
        assert_exit(0, "%s | diff clean -", list);
        assert_string_equal(output(), "");
    }
}

TEST(what_may_have_been_misread_is_refused_or_warned_of)
{
    const struct {
        const char *table;
        int status;
        const char *says;
    } samples[] = {
        {TWO_COLUMNS "profile：king-capture", 2, "t.csv:4: 'profile:king-capture' is all in one"},
        {TWO_COLUMNS "history b0c2 b9c7", 2, "t.csv:4: 'history b0c2 b9c7' is all in one"},
        {TWO_COLUMNS "C1，leg，0，1", 2, "t.csv:4: 'C1,leg,0,1' is all in one"},
        {"position;" LEG "\n" TWO_COLUMNS, 2, "t.csv:1: 'position;4k4"},
        {TWO_COLUMNS "历史：炮二平五", 2, "t.csv:4: '历史:炮二平五' is all in one"},
        {TWO_COLUMNS "规则：蹩马腿", 0, "warning: t.csv:4: took '规则:蹩马腿' for a note"},
        {TWO_COLUMNS "history: b0c2,,,b0a2", 0,
         "t.csv:4: in 'history: b0c2', what follows the colon"},
        {TWO_COLUMNS "history,炮二平五 马8进77,,b0a2", 2, "t.csv:4: the second cell holds"},
        {"profile,king-capture\nmove,effect\nb0d1,stay", 2,
         "t.csv:1: with a case on each row, 'profile'"},
        {"编号,棋子,着法,预期结果,实际结果\n1,马,b0c2,移动,通过\n2,马,b0d1,移动,", 1,
         "t-2  t.csv:3"},
        {"postion," LEG "\n" TWO_COLUMNS, 0, "warning: t.csv:1: took 'postion' for a note"},
        {"row,text,1,2\npostion,," LEG ",start\nE1,,1,1\nmove,,b0a1,b0d1", 2,
         "t.csv:2: unknown row 'postion'"},
        {"row,text,1,2\neffect,,stay,stay\nmove,,b0a1,b0d1\nhistroy,,b0c2,b0a2", 2,
         "t.csv:4: unknown row 'histroy'"},
        {"row,description,move,blocked\nE1,,0,1\nE2,,1,0\nmove,,b0c2,b0d1", 0, "2 passed"},
        {"描述,,R1,R2\nE1,,0,1\nE2,,1,0\nmove,,b0c2,b0d1", 0, "2 passed"},
        {TWO_COLUMNS "check,,no,no", 0, "warning: t.csv:4: took 'check' for a cause"},
        {TWO_COLUMNS "rule,horse.legs,horse.step", 2,
         "t.csv:4: the second cell holds for the columns"},
        {"id,move,effect\na，b0c2，stay\nb,b0c2,move", 2, "t.csv:2: 'a,b0c2,stay' is all in one"},
        {"id,move,effect,postion\na,b0c2,move," LEG, 2, "t.csv:1: unknown column 'postion'"},
        {"id,move,effect\na,b0c2,move\nb,b0c2,jump", 2, "t.csv:3: case b: unknown effect 'jump'"},
        {"id,move,effect\na,b0c2,move\nb,b0c2", 2, "t.csv:3: case b: no effect"},
        {"id,position,move,effect\na," LEG ",b0d1,move\nb,,b0c2,move", 0,
         "t.csv:3: no position for t-b,"},
        {"game,move,effect\n跳棋,15-Mar,move", 2, "'15-Mar' is a date"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        write_file("t.csv", samples[i].table);
        assert_exit(samples[i].status, "qiref run t.csv");
        assert_says(samples[i].says);
    }
}

TEST(plain_notes_and_descriptions_cause_no_warning)
{
    write_file("t.csv", "马的规则判定表\n" TWO_COLUMNS "说明：1 为真\n# position " LEG "\n"
                        "position,FEN (ICCS/UCI),start,开局\nhistory,the moves before,,-\n");
    assert_exit(0, "qiref run t.csv");
    assert_string_equal(output(), "2 passed, 0 failed, 0 skipped\n");
}

/* The board is the part of the screen that has rank numbers, file letters or hole numbers. */
TEST(a_printed_board_can_be_pasted)
{
    const char *const games[][3] = {{"xiangqi", "b0d1", "红方"}, {"checkers", "0-60", "1"}};
    for (size_t i = 0; i < 2 * COUNT_OF(games); i++) {
        const char *const *game = games[i / 2];
        assert_exit(0,
                    "echo 'cases: [{id: a, game: %s, move: %s, expect: {effect: move}}]' >c.yaml; "
                    "qiref list --format json c.yaml | grep -o '\"position\": *\"[^\"]*' >expected",
                    game[0], game[1]);
        assert_exit(
            0,
            "printf 'cases:\\n  - id: a\\n    game: %s\\n    turn: %s\\n    board: |\\n' >p.yaml; "
            "qiref run c.yaml --lang %s --color always | sed 's/\033[[][0-9;]*m//g' | "
            "grep -E '^ +([0-9]  |a +b +c|[(][0-9]+-)' >>p.yaml; "
            "echo '    expect: {valid: yes}' >>p.yaml; qiref list --format json p.yaml | "
            "grep -o '\"position\": *\"[^\"]*' | diff expected -",
            game[0], game[2], i % 2 == 0 ? "zh" : "en");
        assert_string_equal(output(), "");
    }
}

TEST(characters_that_both_sides_use_are_not_read_silently)
{
    const char *run =
        "echo 'cases: [{id: a, turn: 黑, expect: {result: 未结束}, board: ....将..../"
        "........./........./........./........./楚河 汉界/........./........./........./"
        "%s/...帅.....}]' | qiref list --format json -";
    assert_exit(0, run, "红车红马黑炮黑车.....");
    assert_says("/RNcr5/3K5 b");
    assert_does_not_say("warning");
    assert_exit(0, run, "马........");
    assert_says("车 and 马 were read as Black's");
    assert_exit(2, run, "车车车......");
    assert_says("does not tell the sides apart");
}

TEST(a_count_that_was_not_checked_is_reported)
{
    write_file("c.yaml", "cases: [{id: a, expect: {perft: {1: 44, 5: 133312995}}}]");
    assert_exit(0, "qiref run c.yaml");
    assert_says("A large perft count was not checked in 1 of the cases that passed");
}

TEST(files_and_patterns_that_give_no_case_are_named)
{
    assert_exit(0,
                "mkdir -p d/e; : >d/old.xls; : >d/notes.txt; : >d/rules.yaml; "
                "cp \"$SOURCE\"/cases/xiangqi/horse/graph.yaml d/e; cp d/e/graph.yaml d/horse.yml");
    write_file("d/t.csv", TWO_COLUMNS);
    assert_exit(0, "qiref run d --only t-1 --only t-3");
    assert_says("d/: passed over notes.txt, old.xls;");
    assert_says("d/rules.yaml: passed over; only the shipped rule books are read");
    assert_says("d/e/graph.yaml: passed over as a cause-effect graph");
    assert_says("d/horse.yml: passed over as a cause-effect graph");
    assert_says("no case matches --only 't-3'");
    assert_exit(0, "qiref list \"$SOURCE\"/cases/xiangqi \"$SOURCE\"/cases/checkers >/dev/null");
    assert_string_equal(output(), "");
}

TEST(a_xiangqi_table_does_not_break_a_run_of_checkers)
{
    assert_exit(0, "mkdir -p c/xiangqi c/checkers c/mine; for game in xiangqi checkers; do "
                   "cp \"$SOURCE\"/cases/$game/rules.yaml c/$game; done");
    write_file("c/mine/t.csv", TWO_COLUMNS);
    write_file("c/mine/p.yaml", "cases: [{id: p, expect: {perft: {1: 44}}}]");
    write_file("c/checkers/s.csv", "game,move,effect\ncheckers,0-60,stay\n");
    assert_exit(0, "QIREF_CASES=c qiref run --game checkers");
    assert_string_equal(output(), "1 passed, 0 failed, 0 skipped\n");
    assert_exit(0, "qiref run --game checkers c/mine/t.csv c/checkers/s.csv");
    assert_says("t.csv: read as xiangqi");
}

int main(void)
{
    const struct CMUnitTest as_typed[] = {
        cmocka_unit_test(each_sample_has_its_right_result),
        cmocka_unit_test(every_layout_gives_the_same_cases),
        cmocka_unit_test(what_may_have_been_misread_is_refused_or_warned_of),
        cmocka_unit_test(plain_notes_and_descriptions_cause_no_warning),
        cmocka_unit_test(a_printed_board_can_be_pasted),
        cmocka_unit_test(characters_that_both_sides_use_are_not_read_silently),
        cmocka_unit_test(a_count_that_was_not_checked_is_reported),
        cmocka_unit_test(files_and_patterns_that_give_no_case_are_named),
        cmocka_unit_test(a_xiangqi_table_does_not_break_a_run_of_checkers),
    };
    return RUN_TESTS(as_typed);
}
