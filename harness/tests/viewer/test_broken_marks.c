/* The marks of a failure when the reference is what is broken. In this program's reference a horse
 * has no leg, an elephant needs its eye blocked, and a hop needs no marble. */
#include "cases/suite.h"
#include "output/page/card.h"
#include "output/picture/palette.h"
#include "output/wording.h"
#include "tests/viewer/driver.h"
#include "viewer/failure_list.h"

static Text terminal;
static Text page;

/* Shows the case's failure in the window, on the terminal and on a card. */
static void show_failure(const char *yaml)
{
    Suite suite = {0};
    write_file("case.yaml", yaml);
    start_viewer(":memory:");
    assert_true(suite_load(&suite, (const char *[]){"case.yaml"}, 1, games[0], &(Problem){0}));
    failure_list_open_case(&viewer, &suite.cases[0]);
    suite_free(&suite);
    assert_shows("The reference fails this case");

    const StoredFailure *stored = failure_list_chosen(&viewer.failure_list);
    text_cut(&terminal, 0);
    text_add_failure(&terminal, &(Subject){0}, &stored->failure);
    StoredCause cause = {1, {"", ""}, "", *stored};
    const ProgramRun program = {viewer_game(&viewer),
                                &(StoredRun){.subject = "reference", .command = "", .again = ""},
                                .findings = {.causes = &cause, .cause_count = 1}};
    text_cut(&page, 0);
    text_add_cause_card(&page, &program, &cause);
}

static bool page_has_colour(Colour colour)
{
    Text code = {0};
    text_format(&code, "#%06x", (unsigned)(colour >> 8));
    const bool has = strstr(page.chars, code.chars) != NULL;
    text_free(&code);
    return has;
}

static void assert_marks(const char *points, int count, Colour arrow, Colour other)
{
    assert_non_null(strstr(terminal.chars, points));
    assert_int_equal(count_shapes(SHAPE_LINE, DECIDER), 8 * count);
    assert_int_equal(count_shapes(SHAPE_TRIANGLE, other), 0);
    assert_true(page_has_colour(DECIDER));
    assert_false(page_has_colour(other));
    if (arrow != 0) {
        assert_int_equal(count_shapes(SHAPE_TRIANGLE, arrow), 1);
        assert_true(page_has_colour(arrow));
    }
}

TEST(a_blocked_horse_has_a_red_arrow_and_its_leg_marked)
{
    static const char *const cases[] = {
        "cases: [{id: a, move: b0d1, expect: {effect: stay, reason: horse.leg}}]",
        "cases: [{id: a, move: b0d1, expect: {effect: stay}}]"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        show_failure(cases[i]);
        assert_marks("look at:  c0 (Red's elephant)\n", 1, BAD, GOOD);
        assert_shows("the move, which the case says is illegal");
        assert_does_not_show("rules allow");
        assert_null(strstr(page.chars, "rules allow"));
        /* The move cannot be stepped into. */
        assert_int_equal(viewer.line.count, 0);
    }
}

TEST(a_free_elephant_has_a_green_arrow_and_its_eye_marked)
{
    show_failure("cases: [{id: a, move: c0e2, expect: {effect: move}}]");
    assert_marks("look at:  d1 (empty)\n", 1, GOOD, BAD);
    assert_shows("the move, which the case says is legal");
}

TEST(an_extra_move_in_a_list_has_its_leg_marked)
{
    show_failure("cases: [{id: a, position: 5k3/9/9/9/9/9/9/9/p8/N2K5 w,"
                 " expect: {moves: [a0c1, d0d1, d0e0]}}]");
    assert_marks("look at:  a1 (Black's pawn)\n", 1, BAD, GOOD);
}

TEST(a_blocked_horse_is_not_shown_as_giving_check)
{
    show_failure("cases: [{id: a, position: 5k3/9/9/9/9/9/9/2n6/2R6/3K5 b, history: f9f8,"
                 " expect: {check: no}}]");
    assert_marks("look at:  d0 (Red's general), c1 (Red's rook), c2 (Black's horse)\n", 3, 0, GOOD);
    assert_does_not_show("Check!");
}

TEST(a_hop_over_nothing_has_no_landings_of_the_reference)
{
    show_failure("game: checkers\ncases: [{id: a, move: 6-49, expect: {effect: stay}}]");
    assert_null(strchr(terminal.chars, '+'));
    assert_int_equal(count_shapes(SHAPE_TRIANGLE, BAD), 1);
    assert_int_equal(count_shapes(SHAPE_DISC, BAD), 0);
    assert_false(page_has_colour(GOOD));
}

TEST(a_saved_failure_fails_on_the_broken_reference_and_passes_on_the_sound_one)
{
    static const char *const files[] = {
        "cases: [{id: a, rules: [horse.leg], move: b0d1, expect: {effect: stay}}]",
        "cases: [{id: a, rules: [elephant.eye], history: h2e2 h9g7 c0a2, expect: {check: no}}]",
        "cases: [{id: a, game: checkers, rules: [hop.over], move: 6-49, expect: {effect: stay}}]"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        show_failure(files[i]);
        input_key(&viewer, 's');
        assert_shows("The reference disagrees");
    }
    assert_exit(0, "cat *-*.yaml; qiref run *-*.yaml");
    assert_says("3 passed");
    assert_does_not_say("rules: []");
}

int main(void)
{
    const struct CMUnitTest broken_marks[] = {
        cmocka_unit_test(a_saved_failure_fails_on_the_broken_reference_and_passes_on_the_sound_one),
        cmocka_unit_test(a_blocked_horse_has_a_red_arrow_and_its_leg_marked),
        cmocka_unit_test(a_free_elephant_has_a_green_arrow_and_its_eye_marked),
        cmocka_unit_test(an_extra_move_in_a_list_has_its_leg_marked),
        cmocka_unit_test(a_blocked_horse_is_not_shown_as_giving_check),
        cmocka_unit_test(a_hop_over_nothing_has_no_landings_of_the_reference),
    };
    const int status = RUN_TESTS(broken_marks);
    start_viewer(NULL);
    text_free(&terminal);
    text_free(&page);
    return status;
}
