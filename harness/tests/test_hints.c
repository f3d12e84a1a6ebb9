/* The hint that other rules fit a program better. The slower hints.sh tries each kind of word. */
#include "tests/support.h"

#define RUN "qiref run c.yaml --adapter "
#define KING_CAPTURE RUN "'faulty-xiangqi --profile king-capture "

static void write_cases(void)
{
    write_file(
        "c.yaml",
        "cases:\n"
        "- {id: pin, position: 3k5/4r4/9/9/9/9/9/9/4R4/4K4 w, move: e1a1, expect: {effect: stay}}\n"
        "- {id: face, position: 3k5/9/9/9/9/9/9/9/9/4K4 w, move: e0d0, expect: {effect: stay}}\n"
        "- {id: mate, position: R2k5/R8/9/9/9/9/9/9/9/4K4 b, expect: {result: red}}\n"
        "- {id: leg, move: b0d1, expect: {effect: stay}}\n"
        "- {id: fly, profile: king-capture, position: 4k4/9/9/9/9/9/9/9/9/4K4 w, move: e0e9,\n"
        "   expect: {effect: stay}}\n");
}

TEST(a_program_that_ignores_check_is_blamed_and_told_every_option)
{
    write_cases();
    assert_exit(1, KING_CAPTURE "--facing forbidden --claim profile=standard'");
    assert_says("Your program lets Red's rook go e1a1.");
    assert_says(
        "Hint: 2 of the 2 failures would go under other rules: king-capture facing=forbidden.\n"
        "If your program means to follow them, run with --profile king-capture --set facing=forbidden");
    assert_exit(0, KING_CAPTURE "--facing forbidden'");
}

TEST(a_fault_besides_does_not_hide_it)
{
    write_cases();
    assert_exit(1, KING_CAPTURE
                "--facing capture --claim profile=king-capture --fault horse-ignores-leg'");
    assert_says("horse.leg  ");
    assert_says(
        "Hint: 1 of the 2 failures would go under other rules: king-capture facing=capture.\n"
        "Those rules do not explain the other 1.\n");
}

TEST(further_questions_settle_what_the_cases_leave_open)
{
    write_cases();
    assert_exit(1,
                KING_CAPTURE "--facing capture --claim profile=standard' --only pin --only face");
    assert_says("other rules: king-capture facing=capture.\nIf your program");
}

TEST(it_says_what_is_left_open)
{
    write_cases();
    write_file("few.sh", "while IFS= read -r line; do\n"
                         "  case $line in\n"
                         "    hello) echo @= protocol=1 queries=legal;;\n"
                         "    *3k5/4r4/9/9/9/9/9/9/4R4/4K4*e1a1) echo @= yes;;\n"
                         "    *) echo @= unsupported;;\n"
                         "  esac\n"
                         "done\n");
    assert_exit(1, RUN "'sh few.sh' --only pin");
    assert_says("Other values of facing fit these cases as well");
}

TEST(none_is_given_for_a_program_that_ignores_check_but_declares_mate)
{
    write_cases();
    write_file("mates.sh",
               "while IFS= read -r line; do\n"
               "  case $line in legal*) set -- --profile king-capture;; *) set --;; esac\n"
               "  printf '%s\\n' \"$line\" | qiref serve \"$@\"\n"
               "done\n");
    assert_exit(1, RUN "'sh mates.sh' --only pin --only face --only mate");
    assert_says("1 passed, 2 failed");
    assert_does_not_say("Hint");
}

TEST(none_is_given_where_the_case_is_wrong)
{
    write_file("c.yaml", "cases:\n- {id: wrong, move: b0d1, expect: {effect: move}}\n");
    assert_exit(1, RUN "faulty-xiangqi");
    assert_says("The case says:");
    assert_does_not_say("Hint");
}

int main(void)
{
    const struct CMUnitTest hints[] = {
        cmocka_unit_test(a_program_that_ignores_check_is_blamed_and_told_every_option),
        cmocka_unit_test(a_fault_besides_does_not_hide_it),
        cmocka_unit_test(further_questions_settle_what_the_cases_leave_open),
        cmocka_unit_test(it_says_what_is_left_open),
        cmocka_unit_test(none_is_given_for_a_program_that_ignores_check_but_declares_mate),
        cmocka_unit_test(none_is_given_where_the_case_is_wrong),
    };
    return RUN_TESTS(hints);
}
