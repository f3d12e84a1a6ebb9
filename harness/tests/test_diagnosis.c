/* From failures to the rule that is wrong. score_faults.sh tries every fault; these look closer. */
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
    json_t *cause = only_cause(diagnose_with("", "--fault horse-leg-diagonal"), "horse.leg");
    assert_int_equal(xiangqi_count_pieces(example(cause, "position")), 3);
    only_cause(diagnose_with("", "--queries moves --fault horse-ignores-leg"), "horse.leg");
}

TEST(two_faults_are_two_causes_each_with_what_its_failures_share)
{
    json_t *causes = diagnose_with("", "--fault black-pawn-crosses-late "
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
        cmocka_unit_test(a_profile_that_fits_better_is_a_hint),
        cmocka_unit_test(hunt_writes_a_case_file_that_shows_the_fault),
    };
    return RUN_TESTS(diagnosis);
}
