/* Chinese checkers at the command line, and seeded properties of its reference. */
#include "base/random.h"
#include "game/checkers/checkers.h"
#include "game/checkers/spelling.h"
#include "game/diagnosis_hooks.h"
#include "game/variant.h"
#include "tests/support.h"

#include <string.h>

#define MIDGAME                                                                                    \
    "1/11/111/..../.....1......./.....1....../....1....../.....1..../.....4.../......4.../"        \
    ".......4.../............/............./...4/444/44/4 14 1"

/* Corner 3 is one step, 26-13, from home; corner 1 one step, 102-111; corner 5 has not begun. */
#define RACE                                                                                       \
    "./../.../..../333........../3333......../33........./3........./........./5........./"        \
    "55........./555........./55551......../.111/111/11/1 135 "

TEST(a_position_or_an_option_tells_which_game_is_meant)
{
    assert_exit(0, "qiref explain '" MIDGAME "' 2-93");
    assert_says("2-93 is legal");
    assert_exit(0, "qiref perft start 3 --set corners=open");
    assert_says("total: 4760\n");
    assert_exit(2, "qiref explain '1/11/111/1111/./././././././././././. 14 1'");
    assert_says("the rows must have");
    assert_says("only the star of 121 holes is supported");
    write_file("no-game.yaml", "cases:\n- {id: a, position: " MIDGAME ", expect: {valid: yes}}\n");
    assert_exit(2, "qiref run no-game.yaml");
    assert_says("no-game.yaml:2: this is a position of checkers");
}

TEST(a_printed_board_can_be_pasted_into_a_case)
{
    assert_exit(0, "{ echo 'game: checkers\ncases:\n- id: pasted\n  turn: 1\n"
                   "  expect: {position: " MIDGAME "}\n  board: |2'\n"
                   "qiref explain '" MIDGAME
                   "' 2-7-52-70 | head -17 | sed 's/^/    /'; } | qiref run -");
    assert_says("1 passed");
}

TEST(a_table_and_a_move_list_take_whole_paths)
{
    write_file("hops.csv", "row,about,1,2\ngame,checkers,,\nC1,Over a marble,1,0\n"
                           "E1,stay,,1\nE2,move,1,\nposition,start,,\nmove,,3－14,3-14-37\n");
    assert_exit(0, "qiref run hops.csv");
    assert_says("2 passed");
    write_file("twice.yaml", "game: checkers\ncases:\n- {id: a, expect: {moves: 3-16 3-14-16}}\n");
    assert_exit(2, "qiref run twice.yaml");
    assert_says("3-16 is listed twice");
}

TEST(only_a_program_that_asks_for_paths_is_sent_them)
{
    write_file("paths.yaml",
               "game: checkers\ncases:\n"
               "- {id: legal, history: 8-17 113-104, move: 1-8-30, expect: {effect: move}}\n"
               "- {id: wrong-way, move: 3-5-16, expect: {effect: stay}}\n"
               "- {id: off, move: 6-121, expect: {effect: stay}}\n");
    assert_exit(0, "qiref run paths.yaml --adapter 'qiref serve --game checkers'");
    assert_says("2 passed, 0 failed, 1 skipped");
    assert_says("leave the board");
    assert_exit(0, "qiref run paths.yaml --adapter "
                   "'tee asked | qiref serve --game checkers | sed -u s/paths=yes//'");
    assert_says("1 passed, 0 failed, 2 skipped");
    assert_says("paths=yes in the answer to hello");
    assert_exit(0, "grep -q '1-30$' asked && ! grep -q 1-8-30 asked");
}

TEST(ranks_are_told_and_are_not_asked_of_a_program_without_history)
{
    assert_exit(0, "qiref explain '" RACE "1' 102-111 --set finish=all");
    assert_says("Rank 1: Red (1)");
    write_file("ranks.yaml", "game: checkers\noptions: {finish: all}\ncases:\n"
                             "- {id: a, position: " RACE "3, history: 26-13 65-56 102-111, "
                             "expect: {result: 3}}\n"
                             "- {id: b, expect: {result: ongoing}}\n");
    assert_exit(0, "qiref run ranks.yaml");
    assert_exit(0, "qiref run ranks.yaml --adapter "
                   "'qiref serve --set finish=all | sed -u s/history=.*attempts=yes//'");
    assert_says("history=yes in the answer to hello");
}

/* The fifth row has 12 steps, two of them sideways, and 10 hops cross it. Under corners=pass, 8 of
 * those end in a side corner or its fifth row. */
TEST(start_follows_the_number_of_marbles)
{
    assert_exit(0, "qiref perft start 1 --set marbles=15");
    assert_says("total: 22\n");
    assert_exit(0, "qiref perft start 1 --set marbles=15 --set corners=pass");
    assert_says("total: 14\n");
    write_file("fifteen.yaml", "game: checkers\noptions: {marbles: 15}\ncases:\n"
                               "- {id: a, move: 6-14, expect: {reason: move.occupied}}\n"
                               "- {id: b, position: start, expect: {valid: yes}}\n");
    assert_exit(0, "qiref run fifteen.yaml");
    assert_says("2 passed");
}

TEST(a_draw_by_the_limit_is_stored_and_exported)
{
    write_file("drawn.pgn", "[Game \"Chinese Checkers\"]\n"
                            "[Rules \"standard marbles=15 turn-limit=3\"]\n\n"
                            "1. 14-27 102-90 2. 27-39 *\n");
    assert_exit(0, "qiref import drawn.pgn --db drawn.db && qiref export 1 --db drawn.db");
    assert_says("[Winner \"draw\"]");
    assert_says("turn-limit=3");
    assert_exit(0, "qiref export 1 --db drawn.db --out again.pgn && ! grep FEN again.pgn && "
                   "qiref import again.pgn --db again.db && qiref games --db again.db");
    assert_says("draw (end.turn-limit)");
}

static CcProfile random_profile(Random *random)
{
    CcProfile profile = {.corners = (CcCornerUse)random_below(random, 3)};
    profile.long_jumps = random_below(random, 4) == 0;
    profile.filled_wins = random_below(random, 2);
    profile.stays_in_goal = random_below(random, 2);
    profile.plays_on = random_below(random, 2);
    profile.fifteen_marbles = random_below(random, 3) == 0;
    profile.unused_corners_open = random_below(random, 2);
    profile.never_leaves_goal = random_below(random, 3) == 0;
    profile.turn_limit = random_below(random, 4) == 0 ? 1 + random_below(random, 3) : 0;
    return profile;
}

static CcPosition random_position(const CcProfile *profile, Random *random)
{
    Variant variant;
    assert_true(variant_read_name(&checkers,
                                  profile->fifteen_marbles ? "standard marbles=15" : "standard",
                                  &variant, &(Problem){0}));
    Text text = {0};
    checkers_hooks.write_random_position(&variant, random, &text);
    CcPosition position = star_of(text.chars);
    text_free(&text);
    return position;
}

TEST(the_fast_count_is_the_plain_rules_count)
{
    Random random = {6};
    for (int round = 0; round < 300; round++) {
        const CcProfile profile = random_profile(&random);
        const CcPosition position = random_position(&profile, &random);
        CcMoveList moves;
        CcMoveList replies;
        uint64_t nodes = 0;
        cc_legal_moves(&profile, &position, &moves);
        for (int i = 0; i < moves.count; i++) {
            CcPosition after = position;
            cc_position_play(&profile, &after, moves.moves[i]);
            cc_legal_moves(&profile, &after, &replies);
            nodes += (uint64_t)replies.count;
        }
        assert_int_equal(cc_perft(&profile, &position, 1), moves.count);
        assert_int_equal(cc_perft(&profile, &position, 2), nodes);
    }
}

TEST(every_listed_move_has_a_legal_path_and_can_be_taken_back)
{
    Random random = {7};
    for (int round = 0; round < 100; round++) {
        const CcProfile profile = random_profile(&random);
        const CcPosition position = random_position(&profile, &random);
        CcGame *game = cc_game_new(&profile, &position);
        CcMoveList list;
        char texts[2][CC_POSITION_SIZE];
        cc_position_write(&position, texts[0]);
        cc_legal_moves(&profile, &position, &list);
        for (int i = 0; i < list.count; i++) {
            const CcPath path = cc_find_path(&profile, &position, list.moves[i]);
            assert_int_equal(cc_ends_of(&path).to, list.moves[i].to);
            assert_true(cc_game_play(game, &path));
            assert_true(cc_game_undo(game));
            cc_position_write(cc_game_position(game), texts[1]);
            assert_string_equal(texts[0], texts[1]);
        }
        cc_game_free(game);
    }
}

TEST(holes_and_coordinates_convert_both_ways)
{
    int in_corner[CC_CORNERS + 1] = {0};
    for (int hole = 0; hole < CC_HOLES; hole++) {
        assert_int_equal(cc_hole_at(cc_point_of(hole)), hole);
        in_corner[cc_corner_of(hole)]++;
    }
    assert_memory_equal(in_corner, ((int[]){61, 10, 10, 10, 10, 10, 10}), sizeof in_corner);
    for (int corner = 1; corner <= CC_CORNERS; corner++) {
        int holes = 0;
        for (int hole = 0; hole < CC_HOLES; hole++)
            holes += cc_is_in_corner(&(CcProfile){.fifteen_marbles = true}, corner, hole);
        assert_int_equal(holes, 15);
    }
    const CcPosition six = cc_opening((CcPlayers){6, {1, 4, 2, 5, 3, 6}});
    assert_int_equal(cc_position_refusal(&(CcProfile){0}, &six), CC_RULE_NONE);
}

int main(void)
{
    const struct CMUnitTest chinese_checkers[] = {
        cmocka_unit_test(a_position_or_an_option_tells_which_game_is_meant),
        cmocka_unit_test(a_printed_board_can_be_pasted_into_a_case),
        cmocka_unit_test(a_table_and_a_move_list_take_whole_paths),
        cmocka_unit_test(only_a_program_that_asks_for_paths_is_sent_them),
        cmocka_unit_test(ranks_are_told_and_are_not_asked_of_a_program_without_history),
        cmocka_unit_test(start_follows_the_number_of_marbles),
        cmocka_unit_test(a_draw_by_the_limit_is_stored_and_exported),
        cmocka_unit_test(the_fast_count_is_the_plain_rules_count),
        cmocka_unit_test(every_listed_move_has_a_legal_path_and_can_be_taken_back),
        cmocka_unit_test(holes_and_coordinates_convert_both_ways),
    };
    return RUN_TESTS(chinese_checkers);
}
