/* From failures to the rule that is wrong. score_faults.sh tries every fault; these look closer. */
#include "base/words.h"
#include "game/xiangqi/spelling.h"
#include "tests/support.h"

#include <string.h>

/* Runs qiref against the faulty program, and returns the diagnosis. */
static json_t *diagnose_with(const char *arguments, const char *flags)
{
    assert_exit(1, "qiref run --format json %s --adapter 'faulty-xiangqi %s'", arguments, flags);
    return json_object_get(output_json(), "diagnosis");
}

static json_t *only_cause(json_t *diagnosis, const char *rule)
{
    assert_string_equal(member(json_array_get(diagnosis, 0), "rule"), rule);
    assert_int_equal(json_array_size(diagnosis), 1);
    return json_array_get(diagnosis, 0);
}

static const char *example(const json_t *cause, const char *key)
{
    return member(json_object_get(cause, "example"), key);
}

TEST(a_wrong_leg_that_spoils_lists_checks_and_mates_is_one_fault)
{
    json_t *cause =
        only_cause(diagnose_with("--shard 1/5", "--fault horse-leg-diagonal"), "horse.leg");
    assert_int_equal(xiangqi_count_pieces(example(cause, "position")), 3);
    only_cause(diagnose_with("--shard 1/5", "--queries moves --fault horse-ignores-leg"),
               "horse.leg");
}

TEST(two_faults_are_two_causes_each_with_what_its_failures_share)
{
    json_t *causes = diagnose_with("--shard 1/5", "--fault black-pawn-crosses-late "
                                                  "--fault elephant-captures-across-river");
    assert_int_equal(json_array_size(causes), 2);
    assert_string_equal(member(json_array_get(causes, 0), "rule"), "pawn.river");
    assert_non_null(strstr(member(json_array_get(causes, 0), "shared"), "Black only"));
    assert_string_equal(member(json_array_get(causes, 1), "rule"), "elephant.river");
    assert_string_equal(member(json_array_get(causes, 1), "shared"), "captures only");
}

TEST(a_perft_count_is_followed_down_to_the_move_and_shrunk)
{
    write_file("c.yaml", "cases: [{id: a, expect: {perft: {3: 79666}}}]");
    json_t *cause =
        only_cause(diagnose_with("c.yaml", "--fault pawn-sideways-before-river"), "pawn.river");
    assert_int_equal(xiangqi_count_pieces(example(cause, "position")), 3);
    cause = only_cause(diagnose_with("c.yaml", "--fault cannon-jumps-two-screens"),
                       "cannon.screen"); /* all that shows within three plies is a false check */
    assert_string_equal(example(cause, "query"), "legal");
    assert_between(xiangqi_count_pieces(example(cause, "position")), 4, 6);
}

TEST(a_game_from_the_opening_is_shrunk_to_the_plies_that_matter)
{
    write_file("c.yaml", "cases:\n- id: a\n  history: a3a4 a6a5 c0e2 i6i5 i0i1 b9c7 e2c4 h9g7\n"
                         "  move: c4e6\n  expect: {effect: stay}\n");
    json_t *causes = diagnose_with("c.yaml", "--start-only --fault elephant-crosses-river");
    assert_int_equal(strlen(example(only_cause(causes, "elephant.river"), "history")),
                     strlen("c0e2 i6i5 e2c4 h9g7"));
}

/* Each cause's rule or, if it is of another kind, that. */
static void assert_causes(const char *arguments, const char *flags, const char *expected)
{
    Text names = {0};
    size_t i;
    json_t *cause;
    json_t *causes = diagnose_with(arguments, flags);
    json_array_foreach (causes, i, cause)
        text_add_item(&names, " ",
                      member(cause, is_same(member(cause, "kind"), "rule") ? "rule" : "kind"));
    words_sort(&names);
    assert_string_equal(text_string(&names), expected);
    text_free(&names);
}

static const char *first_cause(const char *key)
{
    return member(json_array_get(json_object_get(output_json(), "diagnosis"), 0), key);
}

#define CASES(folder) "\"$SOURCE/cases/xiangqi/" folder "\" "
#define STUDENT "--start-only --queries legal,check,result --game-object "

TEST(a_second_fault_does_not_vanish_beside_a_piece_that_is_wrong)
{
    assert_causes(CASES("horse") CASES("end"), "--fault horse-ignores-leg --fault stalemate-draws",
                  "end.stalemate horse.leg");
    assert_causes("--quick", STUDENT "--fault horse-misses-direction --fault check-ignored",
                  "check.unanswered horse.step");
}

TEST(a_refused_move_is_blamed_on_the_piece_whose_presence_makes_the_difference)
{
    write_file("c.yaml",
               "cases: [{id: a, history: e0e1 h7f7, move: e1f1, expect: {effect: move}}]");
    assert_causes("c.yaml", "--start-only --queries legal --fault cannon-attacks-without-screen",
                  "check.detect");
    assert_non_null(strstr(first_cause("finding"), "once the cannon on f7 is out of the way"));
}

TEST(a_game_that_is_ended_wrongly_is_blamed_on_the_rule_that_ends_it)
{
    assert_causes(CASES("mate"), STUDENT "--fault mate-misses-blocks", "end.checkmate");
    assert_non_null(strstr(first_cause("finding"), "it refuses the moves that should follow"));
}

TEST(a_missing_pawn_and_a_refusal_that_leaves_a_trace_show_with_no_board_to_look_at)
{
    assert_causes("--quick", STUDENT "--fault opening-lacks-pawn", "position.opening");
    assert_causes(CASES("refusal"), STUDENT "--fault refusal-sets-river-flag", "history.refusal");
}

TEST(a_crash_is_a_kind_of_its_own_and_shared_state_is_said_once)
{
    assert_causes(CASES("mate"), STUDENT "--fault mate-search-raises", "crash");
    assert_causes("--only 'opening-leg-*'",
                  STUDENT "--fault board-shared --fault horse-ignores-leg", "horse.leg unstable");
    assert_string_equal(first_cause("kind"), "unstable");
}

TEST(duplicates_and_a_wrong_perft_are_two_causes)
{
    write_file(
        "c.yaml",
        "cases:\n- {id: a, position: 3k5/9/9/9/4P4/9/9/9/9/5K3 w, expect: {moves: e5e6 e5d5 e5f5 f0f1 f0e0}}\n"
        "- {id: b, position: 3k5/9/9/9/9/9/9/9/4r4/5K3 w, expect: {perft: {1: 0}}}\n");
    assert_causes("c.yaml", "--fault duplicate-pawn-move --fault perft-tests-wrong-general",
                  "move.list move.list");
    assert_says("more than once");
    assert_says("the fault is in its perft");
}

TEST(what_no_experiment_ties_to_a_rule_is_unexplained)
{
    write_file(
        "c.yaml",
        "cases: [{id: a, history: a3a4 i6i5 a0a1 i9i8, move: h0g2, expect: {effect: move}}]");
    write_file("odd.sh",
               "sed -u '/^legal.*a0a1.*h0g2$/s/h0g2$/h0h1/' | faulty-xiangqi --start-only\n");
    assert_exit(1, "qiref run --format json c.yaml --adapter 'sh odd.sh'");
    assert_string_equal(first_cause("kind"), "unexplained");
}

TEST(a_profile_that_fits_better_is_a_hint)
{
    const char *run = "qiref run \"$SOURCE/cases/xiangqi/check\" --adapter 'faulty-xiangqi %s'";
    assert_exit(1, run, "--profile king-capture --facing forbidden --claim profile=standard");
    assert_says("--profile king-capture --set facing=forbidden");
    assert_exit(1, run, "--fault facing-allowed");
    assert_does_not_say("Hint");
}

TEST(hunt_writes_a_case_file_that_shows_the_fault)
{
    const char *hunt = "qiref hunt --seed 7 --seconds 60 --out %s --adapter "
                       "'faulty-xiangqi --fault rook-captures-over-piece'";
    assert_exit(1, hunt, "found.yaml");
    assert_says("rook.path  ");
    assert_exit(1, hunt, "again.yaml");
    assert_exit(0, "cmp found.yaml again.yaml && qiref run found.yaml");
    only_cause(diagnose_with("found.yaml", "--fault rook-captures-over-piece"), "rook.path");

    assert_exit(0, "qiref hunt --seconds 0.3 --adapter faulty-xiangqi && qiref hunt --seconds 0.3 "
                   "--adapter 'faulty-xiangqi --start-only --profile king-capture' && "
                   "test ! -e hunt-1.yaml");
}

int main(void)
{
    const struct CMUnitTest diagnosis[] = {
        cmocka_unit_test(a_wrong_leg_that_spoils_lists_checks_and_mates_is_one_fault),
        cmocka_unit_test(two_faults_are_two_causes_each_with_what_its_failures_share),
        cmocka_unit_test(a_perft_count_is_followed_down_to_the_move_and_shrunk),
        cmocka_unit_test(a_game_from_the_opening_is_shrunk_to_the_plies_that_matter),
        cmocka_unit_test(a_second_fault_does_not_vanish_beside_a_piece_that_is_wrong),
        cmocka_unit_test(a_refused_move_is_blamed_on_the_piece_whose_presence_makes_the_difference),
        cmocka_unit_test(a_game_that_is_ended_wrongly_is_blamed_on_the_rule_that_ends_it),
        cmocka_unit_test(
            a_missing_pawn_and_a_refusal_that_leaves_a_trace_show_with_no_board_to_look_at),
        cmocka_unit_test(a_crash_is_a_kind_of_its_own_and_shared_state_is_said_once),
        cmocka_unit_test(duplicates_and_a_wrong_perft_are_two_causes),
        cmocka_unit_test(what_no_experiment_ties_to_a_rule_is_unexplained),
        cmocka_unit_test(a_profile_that_fits_better_is_a_hint),
        cmocka_unit_test(hunt_writes_a_case_file_that_shows_the_fault),
    };
    return RUN_TESTS(diagnosis);
}
