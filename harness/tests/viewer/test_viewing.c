/* Looking at failures and cases, with no window. */
#include "cases/column.h"
#include "cases/suite.h"
#include "output/picture/palette.h"
#include "store/database.h"
#include "tests/viewer/driver.h"
#include "viewer/failure_list.h"
#include "viewer/paint/widgets.h"

static void fail_and_open(const char *faults, const char *cases)
{
    assert_exit(1, "qiref run --db runs.db --adapter \"faulty-xiangqi %s\" %s", faults, cases);
    start_viewer("runs.db");
    click_button(DO_OPEN_FAILURES, 0);
}

TEST(the_replay_of_a_failure_passes_over_an_attempt)
{
    write_file("attempt.yaml",
               "cases: [{id: a, history: '?a3a6 h2e2 h9g7', move: a3b3, expect: {effect: stay}}]");
    fail_and_open("--fault refusal-sets-river-flag", "attempt.yaml");
    const char *history = failure_list_chosen(&viewer.failure_list)->failure.question.history;
    assert_true(starts_with(history, "?a3a6"));
    timeline_open(&viewer.line, &(Variant){.game = games[0]}, games[0]->opening, "?a3a6 h2e2 h9g7");
    assert_int_equal(viewer.line.count, 2);
}

TEST(a_failure_shows_its_rule_both_answers_the_leg_and_the_column)
{
    fail_and_open(
        "--fault horse-ignores-leg --fault elephant-ignores-eye",
        "\"$SOURCE\"/cases/xiangqi/horse/horse.csv \"$SOURCE\"/cases/xiangqi/elephant/elephant.csv");
    assert_says("watch:    qiref view --db runs.db horse-");
    assert_shows("cause 1 of 2");
    const char *first = failure_list_chosen(&viewer.failure_list)->rule;
    if (!is_same(first, "horse.leg"))
        input_key(&viewer, KEY_PAGE_DOWN);
    assert_shows("A horse may not move when");
    assert_shows(" is illegal (horse.leg)Actual");
    assert_shows(" is legal");
    assert_shows("Table column horse-");
    assert_int_equal(count_shapes(SHAPE_LINE, DECIDER), 8);
    assert_int_equal(count_shapes(SHAPE_TRIANGLE, BAD), 1);
    input_key(&viewer, 'l');
    assert_shows("应为");
    input_key(&viewer, 'l');
    input_key(&viewer, is_same(first, "horse.leg") ? KEY_PAGE_DOWN : KEY_PAGE_UP);
    assert_string_equal(failure_list_chosen(&viewer.failure_list)->rule, "elephant.eye");
}

TEST(missing_and_extra_moves_differ_and_outlive_their_case_file)
{
    write_file("list.yaml",
               "cases:\n- {id: list, position: 4k4/9/9/9/9/9/9/9/9/3K5 b, history: e9e8,"
               " expect: {moves: [d0c0, d0e0]}}\n");
    assert_exit(1, "qiref run --db runs.db list.yaml; status=$?; rm list.yaml; exit $status");
    start_viewer("runs.db");
    click_button(DO_OPEN_FAILURES, 0);
    assert_shows("2 moves, among them d0c0 d0e0");
    assert_shows("the only move is d0d1");
    assert_int_equal(count_shapes(SHAPE_RING, MISSING), 2);
    assert_int_equal(count_shapes(SHAPE_TRIANGLE, BAD), 1);
    click_button(DO_STEP, -1);
    assert_shows("Black to move");
    assert_int_equal(count_shapes(SHAPE_RING, MISSING), 0);
}

TEST(a_crash_is_not_shown_as_a_broken_rule)
{
    write_file("a.yaml",
               "cases:\n- {id: a, rules: [horse.leg], move: b0d1, expect: {effect: move}}\n");
    assert_exit(1, "qiref run --db crash.db a.yaml");
    Problem problem;
    Store *store = store_open("crash.db", STORE_WRITE, &problem);
    store_begin(store, STORE_WRITE);
    sql_change(store, "UPDATE causes SET kind = 'crash', rule = 'horse.leg', finding_en = 'Found.'",
               NO_VALUES);
    assert_true(store_end(store, &problem));
    store_close(store);
    start_viewer("crash.db");
    click_button(DO_OPEN_FAILURES, 0);
    assert_shows("crashA crash, an error");
    assert_shows("The input is about horse.leg");
    assert_shows("Found.");

    /* The case calls the move legal, so the picture does, whatever the reference says. */
    assert_int_equal(count_shapes(SHAPE_TRIANGLE, GOOD), 1);
    assert_int_equal(count_shapes(SHAPE_LINE, DECIDER), 0);
}

static void open_written_case(const char *yaml)
{
    Suite suite = {0};
    write_file("mine.yaml", yaml);
    start_viewer(":memory:");
    assert_true(suite_load(&suite, (const char *[]){"mine.yaml"}, 1, games[0], &(Problem){0}));
    failure_list_open_case(&viewer, &suite.cases[0]);
    suite_free(&suite);
}

/* Runs one case, and checks the points that the terminal names and the window marks. */
static void assert_deciders(const char *adapter, const char *yaml, const char *points, int count)
{
    write_file("one.yaml", yaml);
    assert_exit(1, "rm -f one.db; qiref run --db one.db %s one.yaml", adapter);
    assert_says(points);
    start_viewer("one.db");
    click_button(DO_OPEN_FAILURES, 0);
    assert_int_equal(count_shapes(SHAPE_LINE, DECIDER), 8 * count);
}

TEST(check_and_a_result_have_their_deciding_points)
{
    assert_deciders(
        "--adapter 'faulty-xiangqi --fault check-misses-cannon-on-rank'",
        "cases: [{id: a, position: 3k5/9/9/9/9/9/9/9/9/4KA1c1 w, expect: {check: yes}}]",
        "e0 (Red's general), f0 (Red's advisor), h0 (Black's cannon)\n", 3);
    assert_deciders("--adapter 'faulty-xiangqi --fault mate-misses-blocks'",
                    "cases: [{id: a, position: 3k5/9/9/9/9/9/9/4B4/r8/4K2r1 w,"
                    " expect: {result: ongoing}}]",
                    "e0 (Red's general), h0 (Black's rook)\n", 2);
    assert_int_equal(count_shapes(SHAPE_TRIANGLE, GOOD), 1);
    assert_shows("a move with which the game goes on");
    assert_deciders("--adapter 'faulty-checkers --fault win-with-nine'",
                    "game: checkers\ncases: [{id: a, expect: {result: ongoing}, position: "
                    "1/../.../..../............./............/.........../........../444444444/"
                    "........../.........../............/............./1111/111/11/4 14 1}]",
                    "look at:  120 (Green's marble)\n", 1);
}

TEST(an_invalid_position_has_its_flaw_marked)
{
    static const struct {
        const char *fault;
        const char *position;
        const char *points;
        int count;
    } flaws[] = {
        {"with-six-pawns", "3k5/9/9/9/PPPPPP3/9/9/9/9/4K4", "look at:  a5 b5 c5 d5 e5 f5\n", 6},
        {"without-general", "3k5/9/9/9/9/9/9/9/9/9", "look at:  d0 e0 f0 d1 e1 f1 d2 e2 f2\n", 9},
        {"elephant-anywhere", "3k5/9/9/9/9/9/9/9/9/B1B1K4", "look at:  a0 (Red's elephant)\n", 1},
        {"doubled-pawns", "3k5/9/9/p8/p8/9/9/9/9/4K4", "a5 (Black's pawn), a6 (Black's pawn)\n", 2},
        {"facing", "4k4/9/9/9/9/9/9/9/9/4K4", "e0 (Red's general), e9 (Black's general)\n", 2},
        {"waiting-side-in-check", "3k5/9/9/9/9/9/9/9/9/3RK4",
         "d0 (Red's rook), d9 (Black's general)\n", 2}};
    for (size_t i = 0; i < COUNT_OF(flaws); i++) {
        Text adapter = {0};
        Text yaml = {0};
        text_format(&adapter, "--adapter 'faulty-xiangqi --fault valid-%s'", flaws[i].fault);
        text_format(&yaml, "cases: [{id: a, position: %s w, expect: {valid: no}}]",
                    flaws[i].position);
        assert_deciders(adapter.chars, yaml.chars, flaws[i].points, flaws[i].count);
        text_free(&adapter);
        text_free(&yaml);
    }
}

TEST(undo_shows_the_lost_piece_in_the_window_and_on_the_page)
{
    assert_deciders("--adapter 'faulty-xiangqi --fault undo-loses-captured'",
                    "cases: [{id: a, position: 3k5/9/9/9/9/9/9/9/4p4/4K4 w, move: e0e1,"
                    " expect: {effect: capture, undo: {1: 3k5/9/9/9/9/9/9/9/4p4/4K4 w}}}]",
                    "look at:  e1 (Black's pawn)\n", 1);
    assert_int_equal(viewer.line.at, 0);
    assert_shows("where the two boards differ");
    assert_shows("a move that is taken back");
    assert_exit(0, "qiref report --db one.db --out one.html && cat one.html");
    assert_says("aria-label=\"3k5/9/9/9/9/9/9/9/4p4/4K4 w");
    assert_says("aria-label=\"3k5/9/9/9/9/9/9/9/9/4K4 w");
    assert_says("where the two boards differ");
}

TEST(an_attempt_is_drawn_with_what_it_changed)
{
    assert_deciders("--adapter 'faulty-xiangqi --fault refusal-for-shape-deletes-victim'",
                    "cases: [{id: a, position: 4k4/9/9/9/9/9/4P4/9/9/4K4 w, history: '?e3e9',"
                    " expect: {position: 4k4/9/9/9/9/9/4P4/9/9/4K4 w}}]",
                    "look at:  e9 (Black's general)\n", 1);
    assert_int_equal(count_shapes(SHAPE_TRIANGLE, FADED(BAD, 150)), 1);
    assert_shows("an illegal move that was tried");
}

TEST(a_column_shows_its_deciding_causes_in_one_language)
{
    assert_exit(
        1, "qiref run --db column.db --only cannon-6 \"$SOURCE\"/cases/xiangqi/cannon/cannon.csv"
           " --adapter 'faulty-xiangqi --fault cannon-captures-without-screen'");
    start_viewer("column.db");
    click_button(DO_OPEN_FAILURES, 0);
    assert_shows("C2yesThe move is along a file or rankC6yesThe enemy general stands there"
                 "C8noExactly one piece stands betweenE1yesThe piece stays");
    input_key(&viewer, 'l');
    assert_shows("C6是落点处为对方老将C8否中间恰有一个炮架E1是不移动棋子");
    assert_does_not_show("The piece stays");
    input_key(&viewer, 'l');
}

TEST(only_a_description_in_two_languages_is_split)
{
    char lines[] = "C1\t1\tThe leg is empty 马腿无棋子\nN11\t0\tC1 and C2\nN12\t1\t走法合理\n"
                   "C3\t0\t走到 E2\nE1\t1\tstay\n";
    Text shown = {0};
    ColumnRow row;
    for (char *rest = lines; column_next_shown_row(&rest, &row);)
        text_add_item(&shown, "|", column_row_description(&row));
    assert_string_equal(shown.chars, "The leg is empty|走法合理|走到 E2|the move is illegal");
    text_free(&shown);
}

TEST(a_case_about_a_repetition_opens_on_its_ruling)
{
    open_written_case(
        "cases:\n- {id: mine, profile: tournament, position: 3k5/9/c8/9/9/9/9/9/9/1R2K4 w,"
        " history: b0a0 a7b7 a0b0 b7a7 b0a0 a7b7 a0b0, move: b7a7, expect: {result: black}}\n");
    assert_shows("perpetual chase of the cannon");
}

TEST(a_text_that_is_misread_is_shown_from_its_file_and_from_the_store)
{
    open_written_case("cases:\n- {id: mine, move: h2e2, expect: {text: {wxf: [C2=5, C8=5]}}}\n");
    assert_shows("the text is C8=5");
    assert_exit(1, "qiref run --db runs.db mine.yaml");
    start_viewer("runs.db");
    click_button(DO_OPEN_FAILURES, 0);
    assert_shows("the text is C8=5");
}

TEST(a_passing_case_shows_what_it_expects)
{
    open_written_case("cases:\n- {id: mine, rules: [cannon.screen], move: h2h9,"
                      " expect: {effect: capture, check: no}}\n");
    assert_shows("passes this case");
    assert_shows("the move takes a pieceBlack is not in check");
    assert_int_equal(count_shapes(SHAPE_TRIANGLE, GOOD), 1);
    click_button(DO_STEP, 1);
    assert_shows("Black to move");
}

TEST(a_clean_run_says_that_there_is_nothing_to_see)
{
    assert_exit(0, "qiref run --db clean.db \"$SOURCE\"/cases/xiangqi/horse/horse.csv");
    assert_does_not_say("watch:");
    start_viewer("clean.db");
    click_button(DO_OPEN_FAILURES, 0);
    assert_shows("Run 1 has no failure.");
    assert_int_equal(viewer.screen, SCREEN_START);
}

TEST(notices_verdicts_and_choices_are_in_chinese)
{
    assert_exit(0, "qiref run --db zh.db \"$SOURCE\"/cases/xiangqi/horse/horse.csv");
    start_viewer("zh.db");
    click_button(DO_SWITCH_LANGUAGE, 0);
    click_button(DO_OPEN_FAILURES, 0);
    assert_shows("第 1 次运行没有失败的用例。");
    open_written_case("cases:\n- {id: mine, move: h2h9, expect: {effect: capture}}\n");
    assert_shows("参考实现通过此用例");
    click_button(DO_ASK_EFFECT, 0);
    assert_shows("capture：吃子");
    assert_shows("English");
    click_button(DO_SWITCH_LANGUAGE, 0);
    assert_shows("capture: it takes a piece");
}

static double width_by_bytes(void *context, const char *text, double size, bool is_bold)
{
    (void)context, (void)size, (void)is_bold;
    return (double)strlen(text);
}

TEST(chinese_brackets_stay_with_their_text_at_a_line_break)
{
    Frame narrow = {.text_width = width_by_bytes};
    widget_text(&(Cursor){.frame = &narrow, .right = 4 * 3}, "红方走（马腿）了", BODY_FONT);
    assert_string_equal(narrow.picture.shapes[0].text, "红方走");
    assert_string_equal(narrow.picture.shapes[1].text, "（马腿）");
    frame_free(&narrow);
}

int main(void)
{
    const struct CMUnitTest viewing[] = {
        cmocka_unit_test(a_failure_shows_its_rule_both_answers_the_leg_and_the_column),
        cmocka_unit_test(the_replay_of_a_failure_passes_over_an_attempt),
        cmocka_unit_test(a_crash_is_not_shown_as_a_broken_rule),
        cmocka_unit_test(missing_and_extra_moves_differ_and_outlive_their_case_file),
        cmocka_unit_test(check_and_a_result_have_their_deciding_points),
        cmocka_unit_test(an_invalid_position_has_its_flaw_marked),
        cmocka_unit_test(undo_shows_the_lost_piece_in_the_window_and_on_the_page),
        cmocka_unit_test(an_attempt_is_drawn_with_what_it_changed),
        cmocka_unit_test(a_column_shows_its_deciding_causes_in_one_language),
        cmocka_unit_test(only_a_description_in_two_languages_is_split),
        cmocka_unit_test(a_case_about_a_repetition_opens_on_its_ruling),
        cmocka_unit_test(a_text_that_is_misread_is_shown_from_its_file_and_from_the_store),
        cmocka_unit_test(a_passing_case_shows_what_it_expects),
        cmocka_unit_test(a_clean_run_says_that_there_is_nothing_to_see),
        cmocka_unit_test(notices_verdicts_and_choices_are_in_chinese),
        cmocka_unit_test(chinese_brackets_stay_with_their_text_at_a_line_break),
    };
    int status = RUN_TESTS(viewing);
    start_viewer(NULL);
    return status;
}
