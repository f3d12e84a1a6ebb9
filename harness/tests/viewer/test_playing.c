/* Playing and replaying, with no window. */
#include "base/random.h"
#include "base/words.h"
#include "output/picture/palette.h"
#include "tests/viewer/driver.h"
#include "viewer/name_input.h"
#include "viewer/play.h"

static void start_game_in(const char *store)
{
    start_viewer(store);
    click_button(DO_OPEN_SETUP, 0);
    click_button(DO_START, 0);
}

static const json_t *stored_game(size_t index)
{
    assert_exit(0, "qiref games --format json --db %s", viewer.store_path);
    return json_array_get(output_json(), index);
}

static json_int_t stored_plies(size_t index)
{
    return json_integer_value(json_object_get(stored_game(index), "plies"));
}

TEST(a_click_selects_and_marks_the_destinations_and_a_second_lets_go)
{
    start_game_in(":memory:");
    click_end("b0c2", 0);
    assert_int_equal(count_shapes(SHAPE_DISC, GOOD), 2);
    click_end("h2e2", 0);
    assert_int_equal(count_shapes(SHAPE_DISC, GOOD), 11);
    assert_int_equal(count_shapes(SHAPE_RING, GOOD), 1);
    click_end("h2e2", 0);
    assert_int_equal(viewer.selection.point, NO_POINT);
    assert_int_equal(viewer.line.count, 0);
}

TEST(the_moves_that_a_game_begins_with_are_stored_with_the_first_that_is_played)
{
    start_viewer("posted.db");
    timeline_open(&viewer.line, &(Variant){.game = games[0]}, games[0]->opening, "h2e2 h9g7 h0g2");
    play_start_after_moves(&viewer);
    click_button(DO_UNDO, 0);
    assert_null(stored_game(0));
    click_moves("b0c2 i9h9");
    assert_int_equal(stored_plies(0), 4);
    assert_exit(0, "qiref export --db posted.db 1 --notation iccs");
    assert_says("1. h2e2 h9g7\n2. b0c2 i9h9\n");
}

TEST(an_illegal_move_leaves_the_piece_and_names_the_rule)
{
    start_game_in(":memory:");
    click_moves("b0d1");
    assert_shows("That move is not allowed");
    assert_shows("In the rule book: horse.leg");
    assert_int_equal(viewer.sound, SOUND_REFUSAL);
    assert_int_equal(count_shapes(SHAPE_LINE, DECIDER), 8);
    drag_move("a0b0");
    assert_shows("move.own-piece");
    drag_move("a9a8");
    assert_shows("turn.order");
    assert_string_equal(viewer.line.position.chars, games[0]->opening);
    assert_shows("Red to move");
}

TEST(each_move_is_stored_and_undo_takes_back_its_row)
{
    start_game_in("undo.db");
    drag_move("h2h9");
    assert_int_equal(viewer.sound, SOUND_CAPTURE);
    click_button(DO_FLIP, 0);
    click_moves("i9h9");
    assert_int_equal(stored_plies(0), 2);
    click_button(DO_UNDO, 0);
    assert_shows("Black to move");
    assert_int_equal(stored_plies(0), 1);
    assert_string_equal(member(stored_game(0), "position"),
                        "rnbakabCr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C7/9/RNBAKABNR b - - 0 1");
    click_button(DO_START, 0);
    click_moves("a0a1 a9a8");
    assert_int_equal(stored_plies(0), 1);
    assert_int_equal(stored_plies(1), 2);
}

TEST(check_and_the_winner_are_announced)
{
    start_game_in("mate.db");
    click_moves("h2e2 h7e7 e2e6");
    assert_shows("Check! Black to move");
    assert_int_equal(viewer.sound, SOUND_CHECK);
    click_button(DO_START, 0);
    click_moves("h2e2 a9a8 e2e6 a8a9 b2b4 a9a8 b4e4");
    assert_shows("Red wins");
    assert_shows("end.checkmate");
    assert_int_equal(viewer.sound, SOUND_WIN);
    assert_string_equal(member(stored_game(1), "result"), "red");
    click_end("a8a9", 0);
    assert_int_equal(viewer.selection.point, NO_POINT);
}

TEST(the_setup_chooses_the_first_side_the_profile_and_the_names)
{
    start_viewer("names.db");
    click_button(DO_OPEN_SETUP, 0);
    click_button(DO_CHOOSE_SETUP, 1);
    click_button(DO_CHOOSE_PROFILE, 1);
    click_button(DO_CYCLE_OPTION, 0);
    click_button(DO_EDIT_NAME, 0);
    name_input_type(&viewer, "张三丰\n\x1b");
    input_key(&viewer, 'q');
    input_key(&viewer, KEY_BACKSPACE);
    input_key(&viewer, KEY_TAB);
    name_input_type(&viewer, "O'Neil");
    click_button(DO_START, 0);
    assert_false(viewer.wants_to_quit);
    assert_shows("King capture · Generals may not face each other");
    assert_does_not_show("=");
    click_moves("a9a8");
    click_button(DO_EDIT_NAME, 1);
    name_input_type(&viewer, "!");
    input_key(&viewer, KEY_ENTER);
    assert_string_equal(member(stored_game(0), "red"), "张三");
    assert_string_equal(member(stored_game(0), "black"), "O'Neil!");
}

TEST(running_out_of_time_loses_and_only_a_clock_keeps_the_window_awake)
{
    start_viewer("clock.db");
    click_button(DO_OPEN_SETUP, 0);
    click_button(DO_CHOOSE_TIME, 10);
    assert_true(viewer_seconds_to_change(&viewer) < 0);
    click_button(DO_START, 0);
    viewer_tick(&viewer, 9.5);
    assert_shows("0:01");
    assert_float_equal(viewer_seconds_to_change(&viewer), 0.5, 1e-6);
    click_moves("a0a1");
    viewer_tick(&viewer, 9.5);
    click_moves("a9a7 a9a9");
    assert_shows("Red to move");
    viewer_tick(&viewer, 10);
    assert_shows("Black wins on time");
    assert_true(viewer_seconds_to_change(&viewer) < 0);
    assert_string_equal(member(stored_game(0), "result"), "black");
    assert_string_equal(member(stored_game(0), "reason"), "time-out");
    click_button(DO_UNDO, 0);
    assert_string_equal(member(stored_game(0), "result"), "ongoing");
}

TEST(a_stored_game_is_replayed_and_resumed)
{
    start_game_in("resume.db");
    click_moves("h2e2 h9g7 h0g2");
    start_viewer("resume.db");
    click_button(DO_OPEN_GAMES, 0);
    assert_shows("3 plies · unfinished");
    click_button(DO_SHOW, 0);
    click_button(DO_STEP, -1);
    assert_int_equal(viewer.line.at, 2);
    input_key(&viewer, KEY_HOME);
    assert_string_equal(viewer.line.position.chars, games[0]->opening);
    input_key(&viewer, ' ');
    for (int ply = 1; ply <= 3; ply++) {
        viewer_tick(&viewer, viewer_seconds_to_change(&viewer));
        assert_int_equal(viewer.line.at, ply);
    }
    assert_true(viewer_seconds_to_change(&viewer) < 0);
    click_button(DO_SEEK, 1);
    click_button(DO_RESUME, 0);
    click_moves("i9h9");
    assert_int_equal(stored_plies(0), 4);
    assert_null(stored_game(1));
}

TEST(a_game_goes_on_when_the_store_cannot_be_written)
{
    write_file("notes.txt", "not a database, and long enough to be told from one");
    start_game_in("notes.txt");
    click_moves("h2e2");
    assert_shows("notes.txt");
    click_moves("h9g7");
    assert_shows("not being stored");
    assert_int_equal(viewer.line.count, 2);
}

TEST(the_attempted_move_is_saved_with_the_effect_that_the_user_chooses)
{
    start_game_in(":memory:");
    click_moves("h2e2");
    input_key(&viewer, 's');
    click_button(DO_SAVE_CASE, EFFECT_MOVE);
    click_moves("b9d8");
    input_key(&viewer, 's');
    input_key(&viewer, '1');
    assert_shows("Saved as");
    input_key(&viewer, 's');
    input_key(&viewer, '3');
    assert_exit(0, "qiref run xiangqi-move-*.yaml xiangqi-stay-*.yaml");
    assert_says("2 passed");
    assert_exit(1, "qiref run xiangqi-capture-*.yaml");
    assert_says("does not let Black's horse go b9d8");
}

static void drag_any_legal_move(void)
{
    Text moves = {0};
    Text move = {0};
    viewer_game(&viewer)->write_legal_moves(viewer.line.match, &moves);
    if (words_next(&(const char *){text_string(&moves)}, &move))
        drag_move(move.chars);
    text_free(&moves);
    text_free(&move);
}

TEST(random_input_keeps_the_store_and_the_board_in_step)
{
    static const int keys[] = {'u', 'f', 'l', 'p', ' ', KEY_LEFT, KEY_ENTER, KEY_TAB, KEY_DOWN};
    Random random = {7};
    start_game_in("monkey.db");
    for (int i = 0; i < 1500; i++) {
        Spot spot = {random_below(&random, FRAME_WIDTH - PANEL_WIDTH),
                     random_below(&random, FRAME_HEIGHT)};
        written();
        if (i % 60 == 0)
            drag_any_legal_move();
        if (i % 50 == 0)
            input_key(&viewer, keys[random_below(&random, COUNT_OF(keys))]);
        (i % 2 == 0 ? input_press : input_release)(&viewer, &frame.layout, spot);
    }
    assert_true(viewer.line.count > 3);
    assert_int_equal(stored_plies(0), viewer.line.count);
    assert_string_equal(member(stored_game(0), "position"), viewer.line.position.chars);
}

TEST(a_resignation_is_confirmed_stored_replayed_and_exported)
{
    start_game_in("resign.db");
    click_button(DO_EDIT_NAME, 1);
    name_input_type(&viewer, "Bob");
    input_key(&viewer, KEY_ENTER);
    click_moves("h2e2");
    input_key(&viewer, 'y');
    click_button(DO_PROPOSE, PROPOSAL_RESIGN);
    input_key(&viewer, KEY_ESCAPE);
    input_key(&viewer, 'y');
    assert_shows("Black to move");
    click_button(DO_PROPOSE, PROPOSAL_RESIGN);
    click_button(DO_CONFIRM, CONFIRM_YES);
    assert_shows("Red wins");
    assert_shows("Black resigned.");
    click_button(DO_UNDO, 0);
    assert_string_equal(member(stored_game(0), "result"), "ongoing");
    click_button(DO_PROPOSE, PROPOSAL_RESIGN);
    click_button(DO_CONFIRM, CONFIRM_OPPONENT);
    assert_shows("Bob wins as Black");
    assert_string_equal(member(stored_game(0), "reason"), "resignation");

    assert_exit(0, "qiref export 1 --db resign.db --out a.pgn && qiref import a.pgn --db b.db && "
                   "qiref export 1 --db b.db | diff a.pgn - && cat a.pgn && qiref games --db b.db");
    assert_says("[Result \"0-1\"]");
    assert_says("Bob won as Black (resignation)");
    assert_exit(0, "qiref export 1 --db b.db --format yaml | qiref run -");
    start_viewer("b.db");
    click_button(DO_OPEN_GAMES, 0);
    click_button(DO_SHOW, 0);
    assert_shows("Bob wins as Black");
    assert_shows("Red resigned.");
}

TEST(an_agreed_draw_ends_the_game_and_a_move_withdraws_the_offer)
{
    start_game_in("draw.db");
    click_button(DO_PROPOSE, PROPOSAL_DRAW);
    click_moves("h2e2");
    input_key(&viewer, 'y');
    assert_shows("Black to move");
    click_button(DO_PROPOSE, PROPOSAL_DRAW);
    click_button(DO_CONFIRM, CONFIRM_YES);
    assert_shows("The players agreed to a draw.");
    click_moves("h9g7");
    assert_int_equal(stored_plies(0), 2);
    assert_exit(
        0,
        "qiref export 1 --db draw.db | qiref import - --db c.db && qiref games --db c.db --lang zh");
    assert_says("和棋（议和）");
    write_file("on.pgn", "1. h2e2 {draw-agreed} 2. h9g7\n");
    assert_exit(1, "qiref import on.pgn --db :memory:");
    assert_says("ply 3: the game has already ended");
}

TEST(a_general_in_check_is_ringed)
{
    start_game_in(":memory:");
    click_moves("h2e2 h7e7");
    assert_int_equal(count_shapes(SHAPE_RING, BAD), 0);
    click_moves("e2e6");
    assert_int_equal(count_shapes(SHAPE_RING, BAD), 1);
    assert_int_equal(games[0]->board_view->find_general(viewer.line.position.chars), 9 * 9 + 4);
    assert_shows("2.");
    assert_does_not_show("3.");
}

int main(void)
{
    const struct CMUnitTest playing[] = {
        cmocka_unit_test(a_click_selects_and_marks_the_destinations_and_a_second_lets_go),
        cmocka_unit_test(
            the_moves_that_a_game_begins_with_are_stored_with_the_first_that_is_played),
        cmocka_unit_test(an_illegal_move_leaves_the_piece_and_names_the_rule),
        cmocka_unit_test(each_move_is_stored_and_undo_takes_back_its_row),
        cmocka_unit_test(check_and_the_winner_are_announced),
        cmocka_unit_test(the_setup_chooses_the_first_side_the_profile_and_the_names),
        cmocka_unit_test(running_out_of_time_loses_and_only_a_clock_keeps_the_window_awake),
        cmocka_unit_test(a_stored_game_is_replayed_and_resumed),
        cmocka_unit_test(a_game_goes_on_when_the_store_cannot_be_written),
        cmocka_unit_test(the_attempted_move_is_saved_with_the_effect_that_the_user_chooses),
        cmocka_unit_test(a_resignation_is_confirmed_stored_replayed_and_exported),
        cmocka_unit_test(an_agreed_draw_ends_the_game_and_a_move_withdraws_the_offer),
        cmocka_unit_test(a_general_in_check_is_ringed),
        cmocka_unit_test(random_input_keeps_the_store_and_the_board_in_step),
    };
    int status = RUN_TESTS(playing);
    start_viewer(NULL);
    return status;
}
