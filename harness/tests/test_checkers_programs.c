/* Other people's Chinese checkers programs: the handshake, the diagnosis and hunting. */
#include "tests/support.h"

#include <string.h>

/* Runs the shipped cases of one topic against the faulty program, and returns its only cause. */
static json_t *only_cause(const char *topic, const char *flags, const char *rule)
{
    assert_exit(
        1, "qiref run --format json \"$SOURCE/cases/checkers/%s\" --adapter 'faulty-checkers %s'",
        topic, flags);
    json_t *causes = json_object_get(output_json(), "diagnosis");
    assert_string_equal(member(json_array_get(causes, 0), "rule"), rule);
    assert_int_equal(json_array_size(causes), 1);
    return json_array_get(causes, 0);
}

static const char *example(const json_t *cause, const char *key)
{
    return member(json_object_get(cause, "example"), key);
}

TEST(a_sound_program_passes_under_each_option_and_with_few_queries)
{
    static const char *const flags[] = {
        "--reasons", "--corners pass --jumps long --leave-goal no --no-paths",
        "--corners closed --win filled --finish all --reasons --dialect holes=1-121",
        "--queries moves,result --no-history --finish all",
        "--queries legal,position,undo --start-only"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        assert_exit(0, "qiref run --adapter 'faulty-checkers %s'", flags[i]);
        assert_says(" passed, 0 failed");
    }
}

static json_int_t count_passed(const char *cases, const char *flags)
{
    assert_exit(
        0,
        "qiref run --format json --no-diagnosis \"$SOURCE\"/cases/checkers/%s --adapter 'faulty-checkers --reasons %s'",
        cases, flags);
    json_int_t passed = 0;
    size_t index;
    json_t *c;
    const json_t *all = json_object_get(output_json(), "cases");
    json_array_foreach (all, index, c)
        passed += strcmp(member(c, "status"), "passed") == 0;
    return passed;
}

TEST(a_program_with_a_house_rule_keeps_the_cases_that_do_not_depend_on_it)
{
    const json_int_t usual = count_passed("hop", "");
    assert_true(count_passed("hop", "--leave-goal never --turn-limit 1000") >= usual * 99 / 100);
    assert_true(count_passed("hop", "--marbles 15") >= usual * 70 / 100);
    assert_true(count_passed("corner", "--corners closed --unused-corners open --marbles 15") > 0);
    assert_true(count_passed("opening", "--marbles 15 --corners pass --start-only") > 100);
}

TEST(any_limit_on_turns_keeps_its_cases)
{
    const char *cases = "turn --only 'turn-turn-limit-*'";
    const json_int_t passed = count_passed(cases, "--turn-limit 8");
    assert_true(passed > 70);
    assert_int_equal(count_passed(cases, "--turn-limit 101"), passed);
    assert_exit(1, "qiref run \"$SOURCE/cases/checkers/opening\" --only '*turn-limit*' --adapter "
                   "'faulty-checkers --start-only --turn-limit 77 --fault turn-limit-late'");
    assert_says("end.turn-limit  ");
    assert_says("Restated for standard turn-limit=77");
}

TEST(the_handshake_names_holes_from_one_and_a_turned_board)
{
    assert_exit(
        2, "qiref run --adapter 'faulty-checkers --dialect holes=1-121 | sed -u s/holes=1-121//'");
    assert_says("Add holes=1-121");

    /* Reverses the order of the rows in each request, as a program that counts from below reads
     * them. */
    write_file("flip.sh",
               "while IFS='\t' read -r query position rest; do\n"
               "  [ \"$query\" != hello ] || { echo hello; continue; }\n"
               "  rows=$(echo \"${position%% *}\" | tr / '\\n' | tac | paste -sd/)\n"
               "  printf '%s\\t%s %s\\t%s\\n' \"$query\" \"$rows\" \"${position#* }\" \"$rest\"\n"
               "done | faulty-checkers\n");
    assert_exit(2, "qiref run --adapter 'sh flip.sh'");
    assert_says("upside down");
}

TEST(a_lopsided_fault_is_not_taken_for_a_mirrored_board)
{
    json_t *cause = only_cause("opening", "--start-only --fault no-step-up-left", "step.adjacent");
    assert_non_null(strstr(member(cause, "shared"), "going up and left"));
}

TEST(a_cut_chain_is_shown_with_its_length_in_both_languages)
{
    json_t *cause = only_cause("chain", "--fault chain-cut-at-three", "hop.chain");
    assert_string_equal(member(cause, "shared"), "chains of 4 hops or more");
    assert_exit(
        1,
        "qiref run --lang zh \"$SOURCE/cases/checkers/chain\" --adapter 'faulty-checkers --fault chain-cut-at-three'");
    assert_says("连跳至少 4 次");
}

TEST(a_chain_is_shrunk_to_the_hop_that_fails)
{
    write_file("c.yaml",
               "game: checkers\ncases:\n- id: a\n  move: 60-62-83\n  expect: {effect: move}\n"
               "  position: 1/11/111/11../............./............/.........../........../"
               "....11.../.......4../.........../............/............./.444/444/44/4 14 1\n");
    assert_exit(1, "qiref run c.yaml --adapter 'faulty-checkers --fault hop-over-own-only'");
    assert_says(" marble go 62-83.");
    assert_says("position: 1/11/111/111./"); /* the marble that was crossed first has gone home */
}

TEST(a_wrong_turn_is_told_from_a_wrong_board)
{
    json_t *cause = only_cause("turn", "--fault turn-always-clockwise", "turn.order");
    assert_string_equal(member(cause, "shared"), "with seats that do not go clockwise");
    only_cause("opening", "--start-only --fault hop-captures", "history.play");
}

TEST(a_move_that_is_allowed_but_not_listed_is_a_fault_of_the_list)
{
    assert_string_equal(
        example(only_cause("chain", "--fault visited-holes-shared", "move.list"), "query"),
        "moves");
}

TEST(an_option_that_fits_better_is_a_hint)
{
    assert_exit(
        1,
        "qiref run \"$SOURCE/cases/checkers/hop\" --adapter 'faulty-checkers --fault jumps-always-long'");
    assert_says("hop.adjacent  ");
    assert_says("--set jumps=long");
}

TEST(hunt_writes_a_case_file_that_shows_the_fault)
{
    const char *adapter = "--adapter 'faulty-checkers --fault long-jump-far-side-unchecked'";
    assert_exit(1, "qiref hunt --game checkers --seconds 60 --out found.yaml %s", adapter);
    assert_exit(0, "qiref run found.yaml");
    assert_exit(1, "qiref run found.yaml %s", adapter);
    assert_says("hop.long  ");
    assert_exit(0,
                "qiref hunt --seconds 0.3 --adapter 'faulty-checkers --win filled --finish all'");
}

int main(void)
{
    const struct CMUnitTest checkers_programs[] = {
        cmocka_unit_test(a_sound_program_passes_under_each_option_and_with_few_queries),
        cmocka_unit_test(a_program_with_a_house_rule_keeps_the_cases_that_do_not_depend_on_it),
        cmocka_unit_test(any_limit_on_turns_keeps_its_cases),
        cmocka_unit_test(the_handshake_names_holes_from_one_and_a_turned_board),
        cmocka_unit_test(a_lopsided_fault_is_not_taken_for_a_mirrored_board),
        cmocka_unit_test(a_cut_chain_is_shown_with_its_length_in_both_languages),
        cmocka_unit_test(a_chain_is_shrunk_to_the_hop_that_fails),
        cmocka_unit_test(a_wrong_turn_is_told_from_a_wrong_board),
        cmocka_unit_test(a_move_that_is_allowed_but_not_listed_is_a_fault_of_the_list),
        cmocka_unit_test(an_option_that_fits_better_is_a_hint),
        cmocka_unit_test(hunt_writes_a_case_file_that_shows_the_fault),
    };
    return RUN_TESTS(checkers_programs);
}
