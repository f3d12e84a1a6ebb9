/* Cases that say under `depends` how they change with an option. */
#include "tests/support.h"

#define LOOP "b0a0 a7b7 a0b0 b7a7"
#define CHASE_WITH(depends)                                                                        \
    "profile: tournament\ncases:\n"                                                                \
    "- {id: chase, position: 3k5/9/c8/9/9/9/9/9/9/1R2K4 w, history: " LOOP " " LOOP ",\n"          \
    "   expect: {result: black, reason: repetition.chase}, depends: {" depends "}}\n"
#define TOPICS "\"$SOURCE\"/cases/xiangqi/threat \"$SOURCE\"/cases/xiangqi/repetition"
#define FAULTY "--adapter 'faulty-xiangqi --reasons --profile tournament "

static const json_t *only_case(void)
{
    return json_array_get(json_object_get(output_json(), "cases"), 0);
}

TEST(a_failure_has_the_history_that_was_asked)
{
    write_file("c.yaml", CHASE_WITH("repeats: loop 1-4"));
    assert_exit(1, "qiref run c.yaml --format json --no-diagnosis " FAULTY
                   "--repeats 5 --fault perpetual-chase-draws'");
    const json_t *failure = json_object_get(only_case(), "failure");
    assert_string_equal(member(failure, "history"), LOOP " " LOOP " " LOOP " " LOOP);
    assert_string_equal(member(json_object_get(failure, "options"), "repeats"), "5");
    assert_exit(0, "qiref list c.yaml --format json --profile tournament --set repeats=2");
    assert_string_equal(member(json_array_get(output_json(), 0), "history"), LOOP);
    assert_says("Restated for tournament repeats=2.");
}

TEST(a_verdict_and_a_loop_apply_together)
{
    write_file("c.yaml", CHASE_WITH("repeats: loop 5-8, repetition=check: draw repetition.draw"));
    assert_exit(0, "qiref run c.yaml " FAULTY "--repeats 4 --repetition check'");
    assert_says("1 passed, 0 failed, 0 skipped");
    /* The case now cites another rule, and the store must count it under that one alone. */
    assert_exit(0, "qiref run c.yaml --db c.db " FAULTY "--repetition check' && "
                   "qiref report --db c.db --out c.html");
    assert_exit(1, "qiref run c.yaml --format json --no-diagnosis " FAULTY
                   "--repeats 4 --fault permitted-chase-loses'");
    assert_string_equal(member(json_object_get(only_case(), "failure"), "expected"), "draw");
}

TEST(a_case_is_skipped_where_another_option_ends_the_game_first)
{
    write_file("c.yaml", CHASE_WITH("repeats: loop 1-4"));
    assert_exit(2, "qiref run c.yaml " FAULTY "--repeats 30'");
    assert_says("0 passed, 0 failed, 1 skipped");
    assert_exit(0, "qiref run c.yaml " FAULTY "--repeats 30 --move-limit none'");
    write_file("c.yaml", CHASE_WITH(""));
    assert_exit(2, "qiref run c.yaml " FAULTY "--repeats 2'");
    assert_says("0 passed, 0 failed, 1 skipped");
}

TEST(the_reference_checks_what_a_case_says_of_other_options)
{
    write_file("c.yaml", CHASE_WITH("repetition=check: red"));
    assert_exit(1, "qiref run c.yaml");
    assert_says("repetition=check");
    write_file("c.yaml", CHASE_WITH("repeats: loop 1-6"));
    assert_exit(1, "qiref run c.yaml");
    assert_says("repeats=4");
}

TEST(a_bad_entry_is_named)
{
    static const char *const files[][2] = {
        {CHASE_WITH("repeat: loop 1-4"), "unknown option 'repeat'"},
        {CHASE_WITH("facing=capture: draw"), "needs the profile king-capture"},
        {CHASE_WITH("repeats: 4"), "such as 'loop 1-4'"},
        {CHASE_WITH("repeats: loop 0-3"), "such as 'loop 1-4'"},
        {CHASE_WITH("repeats: loop 1-5"), "such as 'loop 1-4'"},
        {CHASE_WITH("repeats: loop 7-10"), "ends at ply 10, but the case plays 8"},
        {CHASE_WITH("move-limit: 120"), "'counter' or 'length'"},
        {CHASE_WITH("checks-counted: uncounted 2 x"), "such as 'uncounted 4 2 0'"},
        {CHASE_WITH("repetition: draw"), "repetition=VALUE"},
        {CHASE_WITH("repetition=asian: draw"), "the case's own value"},
        {CHASE_WITH("repetition=draw: move"), "[EFFECT] RESULT [REASON]"},
        {CHASE_WITH("repetition=draw: move draw"), "an effect needs a move"},
        {CHASE_WITH("repetition=draw: draw horse.leg"), "no rule that ends a game"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_file("c.yaml", files[i][0]);
        assert_exit(2, "qiref run c.yaml");
        assert_says("c.yaml:4: ");
        assert_says(files[i][1]);
    }
}

/* The faulty program, with no fault on, is a third statement of the rules. */
TEST(house_rules_keep_the_shipped_cases)
{
    assert_exit(0, "qiref run " TOPICS " --format json " FAULTY
                   "--repetition check --repeats 5 --move-limit 77 --checks-counted 1'");
    const json_t *cases = json_object_get(output_json(), "cases");
    int skipped = 0;
    for (size_t n = 0; n < json_array_size(cases); n++)
        skipped += is_same(member(json_array_get(cases, n), "status"), "skipped");
    assert_between(json_array_size(cases), 900, 2000);
    assert_between(skipped, 0, 70);
}

TEST(the_graphs_agree_with_the_restated_cases)
{
    assert_exit(
        0,
        "qiref list \"$SOURCE\"/cases/xiangqi/repetition --format json --profile tournament --set repeats=7 "
        "--set move-limit=120 --set repetition=check | PYTHONPATH=\"$SOURCE\" "
        "\"$PYTHON\" -B \"$SOURCE\"/harness/tests/restated_cases.py 7");
}

int main(void)
{
    const struct CMUnitTest restating[] = {
        cmocka_unit_test(a_failure_has_the_history_that_was_asked),
        cmocka_unit_test(a_verdict_and_a_loop_apply_together),
        cmocka_unit_test(a_case_is_skipped_where_another_option_ends_the_game_first),
        cmocka_unit_test(the_reference_checks_what_a_case_says_of_other_options),
        cmocka_unit_test(a_bad_entry_is_named),
        cmocka_unit_test(house_rules_keep_the_shipped_cases),
        cmocka_unit_test(the_graphs_agree_with_the_restated_cases),
    };
    return RUN_TESTS(restating);
}
