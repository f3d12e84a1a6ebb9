/* Chinese checkers in the viewer, with no window. */
#include "game/board_view.h"
#include "output/picture/palette.h"
#include "tests/viewer/driver.h"
#include "viewer/name_input.h"
#include "viewer/play.h"

enum {
    CHECKERS = 1,
    THREE_PLAYERS = 1,
    OPTION_MARBLES = 5,
    OPTION_TURN_LIMIT = 7
};

static void set_up(const char *store, int setup)
{
    start_viewer(store);
    click_button(DO_OPEN_SETUP, 0);
    click_button(DO_CHOOSE_GAME, CHECKERS);
    click_button(DO_CHOOSE_SETUP, setup);
}

TEST(every_number_of_players_starts_from_a_valid_position)
{
    static const int players[] = {2, 3, 4, 6};
    for (int i = 0; i < 4; i++) {
        const char *sides[MAX_SIDES + 1];
        set_up(":memory:", i);
        click_button(DO_START, 0);
        assert_int_equal(timeline_sides(&viewer.line, sides), players[i]);
        assert_null(viewer_game(&viewer)->position_refusal(viewer.line.match));
        assert_shows("Red (1) to move");
    }
}

TEST(a_click_marks_the_reachable_holes_and_a_second_lets_go)
{
    set_up(":memory:", 0);
    click_button(DO_START, 0);
    click_end("3-14", 0);
    assert_int_equal(count_shapes(SHAPE_DISC, GOOD), 2);
    click_end("3-14", 0);
    assert_int_equal(count_shapes(SHAPE_DISC, GOOD), 0);
    click_moves("6-26");
    assert_shows("hop.over");
    assert_int_equal(viewer.line.count, 0);
}

TEST(one_of_three_who_runs_out_of_time_drops_out_and_the_rest_play_on)
{
    set_up("clock.db", THREE_PLAYERS);
    click_button(DO_CHOOSE_TIME, 10);
    click_button(DO_START, 0);
    click_moves("8-17");
    viewer_tick(&viewer, 10.5);
    assert_shows("Blue (5) to move");
    assert_null(strchr(viewer.line.position.chars, '3'));
    click_button(DO_UNDO, 0);
    assert_shows("Yellow (3) to move");
    viewer_tick(&viewer, 10.5);
    click_moves("65-56");
    viewer_tick(&viewer, 10.5);
    assert_shows("Blue (5) wins on time");

    start_viewer("clock.db");
    click_button(DO_OPEN_GAMES, 0);
    click_button(DO_SHOW, 0);
    assert_int_equal(viewer.line.count, 4);
    assert_shows("Blue (5) wins on time");
}

TEST(a_player_with_no_move_is_offered_the_pass)
{
    set_up(":memory:", 0);
    const Variant variant = viewer.line.variant;
    timeline_open(&viewer.line, &variant,
                  "1/11/111/1111/....44444..../...555555.../.........../........../........./"
                  "........../.........../............/............./..../.../../. 145 1",
                  "");
    play_start(&viewer);
    click_button(DO_PASS, 0);
    assert_shows("Green (4) to move");
}

TEST(a_failure_shows_every_landing_of_its_chain)
{
    write_file("chain.yaml",
               "game: checkers\ncases:\n"
               "- {id: a, history: 8-17 113-104, move: 1-8-30, expect: {effect: stay}}\n");
    assert_exit(1, "qiref run chain.yaml --db chain.db");
    start_viewer("chain.db");
    click_button(DO_OPEN_FAILURES, 0);
    Spot spots[MAX_PATH];
    const BoardView *board_view = viewer_game(&viewer)->board_view;
    assert_int_equal(board_view->trace_move(viewer.line.match, "1-30", spots), 3);
    assert_true(spots[1].x == board_view->spot(8).x && spots[1].y == board_view->spot(8).y);
    /* In the colour of what the case expects, not of what the reference says. */
    assert_int_equal(count_shapes(SHAPE_DISC, BAD), 1);
}

TEST(one_of_three_who_resigns_drops_out_and_rounds_grow_shorter)
{
    set_up("resign.db", THREE_PLAYERS);
    click_button(DO_START, 0);
    click_moves("8-17");
    click_button(DO_PROPOSE, PROPOSAL_RESIGN);
    assert_does_not_show("Red (1) resigns");
    click_button(DO_CONFIRM, CONFIRM_YES);
    assert_shows("Yellow (3) resigned and dropped out.");
    click_moves("65-56 17-30 56-57");
    click_button(DO_PROPOSE, PROPOSAL_RESIGN);
    click_button(DO_CONFIRM, CONFIRM_YES);
    assert_shows("Blue (5) wins");
    static const int rounds[] = {1, 1, 1, 2, 2, 3};
    assert_int_equal(viewer.line.count, COUNT_OF(rounds));
    for (size_t i = 0; i < COUNT_OF(rounds); i++)
        assert_int_equal(viewer.line.plies[i].round, rounds[i]);
    assert_exit(0, "qiref export 1 --db resign.db --out a.pgn && qiref import a.pgn --db b.db && "
                   "qiref export 1 --db b.db | diff a.pgn - && qiref games --db b.db");
    assert_says("Blue (5) won (resignation)");
}

TEST(the_last_move_has_both_ends_ringed_and_options_are_words)
{
    set_up(":memory:", 0);
    click_button(DO_CYCLE_OPTION, 0);
    assert_shows("Other corners: no stop");
    assert_does_not_show("=");
    click_button(DO_START, 0);
    assert_int_equal(count_shapes(SHAPE_RING, INK), 0);
    click_moves("3-14");
    assert_int_equal(count_shapes(SHAPE_RING, INK), 2);
    click_moves("111-102 14-13");
    assert_shows("corner.");
    assert_does_not_show("=");
}

TEST(fifteen_marbles_keep_the_seating_and_the_limit_draws)
{
    set_up("limit.db", THREE_PLAYERS);
    click_button(DO_CYCLE_OPTION, OPTION_MARBLES);
    assert_int_equal(games[CHECKERS]->count_pieces(viewer.line.start), 45);
    assert_null(games[CHECKERS]->position_refusal(viewer.line.match));
    assert_does_not_show("4 players");
    viewer.line.variant.options[OPTION_TURN_LIMIT] = 2;
    click_button(DO_START, 0);
    click_moves("16-28 83-82");
    assert_shows("is drawn");
    assert_exit(0, "qiref games --db limit.db");
    assert_says("draw (end.turn-limit)");
}

int main(void)
{
    const struct CMUnitTest star[] = {
        cmocka_unit_test(every_number_of_players_starts_from_a_valid_position),
        cmocka_unit_test(a_click_marks_the_reachable_holes_and_a_second_lets_go),
        cmocka_unit_test(one_of_three_who_runs_out_of_time_drops_out_and_the_rest_play_on),
        cmocka_unit_test(a_player_with_no_move_is_offered_the_pass),
        cmocka_unit_test(a_failure_shows_every_landing_of_its_chain),
        cmocka_unit_test(one_of_three_who_resigns_drops_out_and_rounds_grow_shorter),
        cmocka_unit_test(the_last_move_has_both_ends_ringed_and_options_are_words),
        cmocka_unit_test(fifteen_marbles_keep_the_seating_and_the_limit_draws),
    };
    int status = RUN_TESTS(star);
    start_viewer(NULL);
    return status;
}
