/* From a failure or a board to a case file, with no window. */
#include "base/file.h"
#include "output/picture/palette.h"
#include "tests/viewer/driver.h"
#include "viewer/failure_list.h"
#include "viewer/name_input.h"
#include "viewer/saving.h"

#define XIANGQI "faulty-xiangqi --fault "
#define CHECKERS "faulty-checkers --fault "
#define LEG "position: 4k4/9/9/9/9/9/9/9/1R7/1N1K5 w"
#define MATE "position: 4k4/R8/9/9/9/9/9/9/9/1R1K5 w"
#define STAR_ROWS "/............./............/.........../........../........./........../"
#define STAR_END ".........../............/............./4444/444/44/4"

typedef struct {
    const char *kind; /* the aspect and the query of a failure that it must give */
    const char *adapter;
    const char *fields; /* of a right case that it fails */
} Example;

static const Example examples[] = {
    {"effect legal", XIANGQI "horse-ignores-leg", LEG ", move: b0c2, expect: {effect: stay}"},
    {"legal legal", XIANGQI "rook-range-eight",
     "position: r3k4/9/9/9/9/9/9/9/9/R2K5 w, move: a0a9, expect: {effect: capture}"},
    {"effect result", XIANGQI "mate-unnoticed", MATE ", move: b0b9, expect: {effect: win}"},
    {"effect position", XIANGQI "capture-swaps-pieces", "move: h2h9, expect: {effect: capture}"},
    {"history legal", XIANGQI "black-cannon-cannot-retreat",
     "history: h2e2 h7h8, expect: {check: no}"},
    {"history legal", XIANGQI "horse-ignores-leg", "history: '?b0d1', expect: {position: start}"},
    {"position position", XIANGQI "refusal-passes-turn",
     "history: '?a3a6', expect: {position: start}"},
    {"moves moves", XIANGQI "general-steps-diagonally",
     "position: 5k3/9/9/9/9/9/9/9/9/3K5 w, expect: {moves: d0d1 d0e0}"},
    {"check check", XIANGQI "check-misses-side-pawn",
     "position: 4kP3/9/9/9/9/9/9/9/9/3K5 b, expect: {check: yes}"},
    {"result result", XIANGQI "repetition-ends-late",
     "profile: tournament, history: b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0 c7b9,"
     " expect: {result: draw, reason: repetition.draw}"},
    {"undo undo", XIANGQI "undo-loses-captured", "move: h2h9, expect: {undo: {1: start}}"},
    {"valid valid", XIANGQI "valid-facing",
     "position: 4k4/9/9/9/9/9/9/9/9/4K4 w, expect: {reason: position.facing}"},
    {"perft perft", XIANGQI "horse-ignores-leg --queries moves,perft", "expect: {perft: {1: 44}}"},
    {"text write", "qiref serve | sed -u s/C2=5/C2=4/", "move: h2e2, expect: {text: {wxf: C2=5}}"},
    {"read read", "sed -u s/C2[.]5/C2=4/ | qiref serve",
     "move: h2e2, expect: {text: {wxf: [C2=5, C2.5]}}"},
    {"reason legal", "qiref serve | sed -u s/horse.leg/horse.step/",
     LEG ", move: b0c2, expect: {reason: horse.leg}"},
    {"reason result", "qiref serve | sed -u s/end.checkmate/end.stalemate/",
     MATE ", move: b0b9, expect: {effect: win, reason: end.checkmate}"},
    {"effect result crash", XIANGQI "mate-search-raises",
     "position: 4k4/R8/9/9/P8/9/9/9/9/1R1K5 w, move: b0b9, expect: {effect: win}"},
    {"effect legal", XIANGQI "horse-ignores-leg --profile king-capture --facing capture",
     LEG ", move: b0c2, expect: {effect: stay}"},
    {"effect legal", CHECKERS "no-hop-down-right",
     "game: checkers, move: 3-16, expect: {effect: move}"},
    {"history legal", CHECKERS "no-hop-down-right",
     "game: checkers, history: 3-16, expect: {result: ongoing}"},
    {"undo undo", CHECKERS "undo-keeps-turn",
     "game: checkers, move: 3-16, expect: {undo: {1: start}}"},
    {"valid valid", CHECKERS "short-army-valid",
     "game: checkers, position: ./11/111/1111" STAR_ROWS STAR_END " 14 1, expect: {valid: no}"},
};

/* Saves each failure of the last run, and holds the case to the subject and to the reference. */
static void check_saved_failures(const char *adapter)
{
    const FailureList *list = &viewer.failure_list;
    for (int i = 0; i < (int)list->failures.count; i++) {
        viewer_act(&viewer, (Action){DO_SHOW, i});
        assert_exit(0, "rm -f xiangqi-*.yaml checkers-*.yaml");
        input_key(&viewer, 's');
        assert_shows("Saved as");
        assert_does_not_show("disagrees");
        assert_exit(0, "cat *-*.yaml | tee saved.yml; qiref run saved.yml");
        assert_says("0 failed, 0 skipped");
        if (*failure_list_chosen(list)->rule != '\0')
            assert_exit(0, "grep -F 'rules: [%s' saved.yml", failure_list_chosen(list)->rule);
        assert_exit(1, "cat saved.yml; qiref run --adapter \"%s\" saved.yml", adapter);
    }
}

static void fail_and_open(const char *flags, const char *adapter, const char *fields)
{
    Text file = {0};
    text_format(&file, "cases: [{id: a, %s}]\n", fields);
    write_file("a.yaml", file.chars);
    text_free(&file);
    assert_exit(0, "qiref run a.yaml");
    assert_exit(1, "qiref run %s --db runs.db --adapter \"%s\" a.yaml", flags, adapter);
    start_viewer("runs.db");
    click_button(DO_OPEN_FAILURES, 0);
}

TEST(every_kind_of_failure_is_saved_as_a_case_that_only_the_faulty_program_fails)
{
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        fail_and_open("", examples[i].adapter, examples[i].fields);
        const StoredFailures *failures = &viewer.failure_list.failures;
        Text kinds = {0};
        for (size_t j = 0; j < failures->count; j++)
            text_format(&kinds, "%s %s%s;", failures->items[j].failure.aspect,
                        query_names[failures->items[j].failure.question.query],
                        failures->items[j].failure.is_broken ? " crash" : "");
        if (strstr(text_string(&kinds), examples[i].kind) == NULL)
            fail_msg("%s gave %s", examples[i].adapter, text_string(&kinds));
        text_free(&kinds);
        check_saved_failures(examples[i].adapter);
    }
}

TEST(a_sampled_list_is_saved_as_its_wrong_move)
{
    static const char *const adapters[] = {XIANGQI "general-cannot-retreat --queries legal",
                                           XIANGQI "general-leaves-palace --queries legal"};
    for (size_t i = 0; i < COUNT_OF(adapters); i++) {
        fail_and_open("", adapters[i],
                      "position: 4k4/9/9/9/9/9/9/3K5/9/9 w, expect: {moves: d2d1}");
        const StoredFailures *failures = &viewer.failure_list.failures;
        Question *question = &failures->items[failures->count - 1].failure.question;
        assert_int_equal(question->query, QUERY_MOVES);
        question->sample = 100;
        check_saved_failures(adapters[i]);
        assert_exit(0, "grep -e 'move: d2' saved.yml && ! grep moves: saved.yml");
    }
}

TEST(of_a_refused_move_that_may_win_the_user_is_asked)
{
    fail_and_open("", XIANGQI "rook-range-eight", MATE ", history: b0b9, expect: {check: yes}");
    viewer_act(&viewer, (Action){DO_SHOW, (int)viewer.failure_list.failures.count - 1});
    assert_exit(0, "rm -f xiangqi-*.yaml");
    click_button(DO_ASK_EFFECT, 0);
    assert_shows("What should the move b0b9 do?");
    click_button(DO_SAVE_CASE, EFFECT_WIN);
    assert_exit(0, "qiref run xiangqi-win-*.yaml");
    assert_exit(1, "qiref run --adapter '" XIANGQI "rook-range-eight' xiangqi-win-*.yaml");
}

/* To the window, a reference that is broken looks the same as a case that is wrong. */
TEST(a_failure_of_the_reference_keeps_the_word_and_the_rule_of_its_case)
{
    static const char *const files[] = {
        "cases: [{id: a, rules: [horse.leg], move: b0c2, expect: {effect: stay}}]",
        "cases: [{id: a, rules: [horse.leg], history: b0d1, expect: {check: no}}]"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_file("a.yaml", files[i]);
        assert_exit(1, "rm -f xiangqi-*.yaml; qiref run --db runs.db a.yaml");
        start_viewer("runs.db");
        click_button(DO_OPEN_FAILURES, 0);
        input_key(&viewer, 's');
        assert_shows("The reference disagrees");
        assert_exit(1, "cat xiangqi-*.yaml; qiref run xiangqi-*.yaml");
        assert_says("rules: [horse.leg]");
    }
}

TEST(a_draw_is_saved_with_the_moves_that_make_it)
{
    start_viewer(":memory:");
    click_button(DO_OPEN_SETUP, 0);
    click_button(DO_CHOOSE_PROFILE, find_name(games[0]->profiles, "tournament"));
    click_button(DO_START, 0);
    click_moves("b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0 c7b9");
    assert_exit(0, "rm -f xiangqi-*.yaml");
    input_key(&viewer, 's');
    click_button(DO_SAVE_CASE, CHOICE_DRAW);
    assert_exit(0, "cat xiangqi-*.yaml; qiref run xiangqi-*.yaml");
    assert_says("rules: [repetition.draw]");
    assert_says("result: draw");
}

static void open_editor(const char *file)
{
    start_viewer(":memory:");
    click_button(DO_OPEN_EDITOR, 0);
    click_button(DO_EDIT_FILE, 0);
    while (viewer.editor.file.length > 0)
        input_key(&viewer, KEY_BACKSPACE);
    name_input_type(&viewer, file);
}

static void place(int kind, const char *move)
{
    click_button(DO_CHOOSE_TOOL, kind);
    click_end(move, 0);
}

TEST(a_position_is_set_up_and_saved_with_the_word_of_the_user)
{
    open_editor("mine");
    click_button(DO_CLEAR_BOARD, 0);
    place(0, "d0d1");
    place(7, "e9e8");
    place(10, "b9b8");
    place(4, "b8b7");
    place(4, "a0a1");
    place(4, "a0a1");
    place(6, "i3i4");
    place(NO_PIECE, "i3i4");
    click_button(DO_CHOOSE_TURN, 1);
    assert_true(starts_with(viewer.line.start, "1n2k4/1R7/9/9/9/9/9/9/9/3K5 b"));
    click_button(DO_ADD_CASE, 0);
    assert_shows("First try a move");

    click_button(DO_CHOOSE_TOOL, TOOL_MOVE);
    click_moves("b9c7");
    assert_int_equal(count_shapes(SHAPE_TRIANGLE, BAD) + count_shapes(SHAPE_TRIANGLE, GOOD), 0);
    click_button(DO_CHOOSE_EFFECT, EFFECT_STAY);
    click_button(DO_LIST_RULES, 0);
    click_button(DO_CHOOSE_RULE, 1);
    click_button(DO_ADD_CASE, 0);
    click_button(DO_ADD_CASE, 0);
    assert_does_not_show("disagrees");
    assert_exit(0, "cat mine.yaml; qiref run mine.yaml");
    assert_says("rules: [turn.order]");
    assert_says("1 passed");

    click_button(DO_CHOOSE_EFFECT, EFFECT_MOVE);
    assert_shows("The reference disagrees");
    click_button(DO_ADD_CASE, 0);
    assert_exit(1, "qiref run mine.yaml");
    assert_says("1 passed, 1 failed");
}

TEST(checkers_seats_those_who_have_marbles_and_offers_no_capture)
{
    open_editor("star.yaml");
    click_button(DO_CHOOSE_GAME, 1);
    click_button(DO_CLEAR_BOARD, 0);
    place(1, "60-61");
    place(4, "61-62");
    assert_non_null(strstr(viewer.line.start, " 25 2"));
    click_button(DO_CHOOSE_TOOL, TOOL_MOVE);
    drag_move("60-62");
    assert_does_not_show("Capture");
    input_key(&viewer, '3');
    assert_int_equal(viewer.editor.choice, EFFECT_UNSTATED);
    input_key(&viewer, '2');
    input_key(&viewer, 's');
    assert_shows("could not occur");
    assert_exit(0, "qiref run star.yaml");
}

TEST(positions_are_copied_and_pasted_and_going_back_restores_the_game)
{
    start_viewer(":memory:");
    click_button(DO_OPEN_SETUP, 0);
    click_button(DO_START, 0);
    click_moves("h2e2");
    click_button(DO_OPEN_EDITOR, 0);
    click_button(DO_COPY, 0);
    assert_non_null(strstr(viewer.copied.chars, "/1C2C4/9/RNBAKABNR b"));
    click_button(DO_PASTE, 0);
    assert_true(viewer.wants_clipboard);
    viewer_paste(&viewer, "4k4/9/9 w");
    assert_shows("10 ranks");
    viewer_paste(&viewer, "");
    assert_shows("no text");
    viewer_paste(&viewer, "position fen 4k4/9/9/9/9/9/9/9/9/3K5 w moves d1d2");
    assert_true(starts_with(viewer.line.start, "4k4/9/9/9/9/9/9/9/3K5/9 b"));
    assert_shows("algebraic-1");
    viewer_paste(&viewer, " 4k4/9/9/9/9/9/9/9/9/3K5 b\r\n");
    assert_true(starts_with(viewer.line.start, "4k4/9/9/9/9/9/9/9/9/3K5 b"));
    viewer_paste(&viewer, games[1]->opening);
    assert_ptr_equal(viewer_game(&viewer), games[1]);
    click_button(DO_RESET_BOARD, 0);
    assert_string_equal(viewer.line.start, viewer.copied.chars);
    click_button(DO_BACK, 0);
    assert_int_equal(viewer.screen, SCREEN_PLAY);
    assert_int_equal(viewer.line.count, 1);
}

static void add_case_to(const char *file)
{
    open_editor(file);
    click_button(DO_CHOOSE_PROFILE, find_name(games[0]->profiles, "king-capture"));
    click_moves("h2e2");
    click_button(DO_CHOOSE_EFFECT, EFFECT_MOVE);
    click_button(DO_ADD_CASE, 0);
}

/* The new bytes are the old with one run of bytes put in. */
static void assert_only_inserted(const char *old_path, const char *new_path)
{
    Text old = {0};
    Text new = {0};
    assert_true(file_read_bytes(old_path, &old, &(Problem){0}));
    assert_true(file_read_bytes(new_path, &new, &(Problem){0}));
    assert_true(new.length > old.length);
    size_t same = 0;
    while (same < old.length && old.chars[same] == new.chars[same])
        same++;
    const size_t rest = old.length - same;
    assert_true(memcmp(text_string(&old) + same, new.chars + new.length - rest, rest) == 0);
    text_free(&old);
    text_free(&new);
}

#define ONE "{id: 蹩马腿, move: b0d1, expect: {effect: 不能走}}"

TEST(a_file_keeps_its_bytes_in_any_layout_and_encoding)
{
    static const struct {
        const char *text;
        const char *filter;
        const char *summary;
    } files[] = {
        {"# 我的用例\ncases:\n    - " ONE " # 马\n", "sed 's/$/\\r/' | iconv -t GBK", "2 passed"},
        {"cases:\n- " ONE, "iconv -t UTF-16", "2 passed"},
        {"\xEF\xBB\xBF"
         "cases: [" ONE "]\n",
         "cat", "2 passed"},
        {"cases:\n- " ONE "\noptions: {facing: capture}\nprofile: king-capture\n", "cat",
         "2 passed"},
        {"cases:\n- {id: a, move: 3-14, expect: {effect: move}}\ngame: checkers\n...\n", "cat",
         "2 passed"},
        {"cases: []\n", "cat", "1 passed"},
        {"# none yet\ncases:\n", "cat", "1 passed"},
        {"", "cat", "1 passed"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_file("plain", files[i].text);
        assert_exit(0, "cat plain | LC_ALL=C.UTF-8 sh -c \"%s\" >old; cp old own.yaml",
                    files[i].filter);
        add_case_to("own.yaml");
        assert_shows("is now in");
        assert_only_inserted("old", "own.yaml");
        assert_exit(0, "qiref run own.yaml");
        assert_says(files[i].summary);
        if (i == 0)
            assert_exit(1, "grep -av \"$(printf '\\r')\" own.yaml");
    }
}

TEST(an_id_that_is_taken_gets_a_number)
{
    add_case_to("ids.yaml");
    assert_exit(0, "sed s/h2e2/b2e2/ ids.yaml >edited; mv edited ids.yaml");
    add_case_to("ids.yaml");
    assert_exit(0, "qiref list ids.yaml");
    assert_says("-2\t");
}

TEST(a_file_that_cannot_take_the_case_is_left_alone_and_the_case_stays)
{
    write_file("bad.yaml", "cases:\n- {id: a, colour: red}\n");
    assert_exit(0, "cp bad.yaml old");
    add_case_to("bad.yaml");
    assert_shows("bad.yaml:2: ");
    assert_exit(0, "cmp bad.yaml old");
    add_case_to("table.csv");
    assert_shows("not a case file");
    add_case_to("missing/a.yaml");
    assert_shows("was not saved");
    assert_exit(0, "mkdir missing");
    click_button(DO_ADD_CASE, 0);
    assert_exit(0, "qiref run missing");
}

/* With an argument it runs the slow test alone. */
int main(int argc, char **argv)
{
    (void)argv;
    const struct CMUnitTest kinds[] = {cmocka_unit_test(
        every_kind_of_failure_is_saved_as_a_case_that_only_the_faulty_program_fails)};
    const struct CMUnitTest saving[] = {
        cmocka_unit_test(a_sampled_list_is_saved_as_its_wrong_move),
        cmocka_unit_test(of_a_refused_move_that_may_win_the_user_is_asked),
        cmocka_unit_test(a_failure_of_the_reference_keeps_the_word_and_the_rule_of_its_case),
        cmocka_unit_test(a_draw_is_saved_with_the_moves_that_make_it),
        cmocka_unit_test(a_position_is_set_up_and_saved_with_the_word_of_the_user),
        cmocka_unit_test(checkers_seats_those_who_have_marbles_and_offers_no_capture),
        cmocka_unit_test(positions_are_copied_and_pasted_and_going_back_restores_the_game),
        cmocka_unit_test(a_file_keeps_its_bytes_in_any_layout_and_encoding),
        cmocka_unit_test(an_id_that_is_taken_gets_a_number),
        cmocka_unit_test(a_file_that_cannot_take_the_case_is_left_alone_and_the_case_stays),
    };
    int status = argc > 1 ? RUN_TESTS(kinds) : RUN_TESTS(saving);
    start_viewer(NULL);
    return status;
}
