/* What is said of a cause on the terminal, in JSON, in the store and on the page. The causes are
 * built here, so that no test depends on what the diagnosis finds. */
#include "game/xiangqi/dialect.h"
#include "output/report.h"
#include "output/run_wording.h"
#include "store/findings.h"
#include "store/runs.h"
#include "tests/support.h"

#include <stdlib.h>
#include <string.h>

#define MATE "R2k5/R8/9/9/9/9/9/9/9/4K4 b - - 0 1"
#define KINGS "3k5/9/9/9/9/9/9/9/9/4K4 w - - 0 1"

static const Subject program = {.name = "mine", .command = "mine"};

static Failure failure_of(Query query, const char *position, const char *history, const char *move,
                          const char *expected, const char *actual)
{
    return (Failure){.question = {.query = query,
                                  .variant.game = games[0],
                                  .position = position != NULL ? position : games[0]->opening,
                                  .history = history,
                                  .move = move},
                     .aspect = query_names[query],
                     .expected = expected,
                     .actual = actual,
                     .answer = actual,
                     .expected_rule = "",
                     .actual_rule = ""};
}

/* Makes the cause's screen what output() gives. */
static void show(const Subject *subject, CauseKind kind, const char *rule, Failure failure)
{
    assert_true(rule_books_load(&(Problem){0}));
    Text screen = {0};
    text_add_cause(
        &screen, subject,
        &(Cause){.kind = kind, .rule = rule_find(games[0], rule), .count = 2, .example = &failure});
    write_file("screen", screen.chars);
    text_free(&screen);
    assert_exit(0, "cat screen");
}

TEST(each_query_and_direction_has_its_sentence)
{
    const struct {
        Failure failure;
        const char *english;
        const char *chinese;
    } rows[] = {
        {failure_of(QUERY_LEGAL, NULL, "", "b0d1", "no", "yes"),
         "The rules say:  b0d1 is illegal\n  Yours says:     b0d1 is legal\n",
         "你的程序允许红马走 b0d1。"},
        {failure_of(QUERY_LEGAL, NULL, "b2e2", "h7e7", "yes", "no"),
         "Your program does not let Black's cannon go h7e7.\n  2 cases fail from this.",
         "不允许黑炮走 h7e7。"},
        {failure_of(QUERY_RESULT, NULL, "b2e2 h7e7 e2e6", NULL, "ongoing", "red"),
         "too early.\n  After b2e2 h7e7 e2e6 it says that Red has won, but Black can answer ",
         "它判红方获胜，但黑方还可以应以 "},
        {failure_of(QUERY_RESULT, MATE, "", NULL, "red", "ongoing"),
         "does not see that Black is checkmated.", "没有发现黑方已被将死。"},
        {failure_of(QUERY_RESULT, MATE, "", NULL, "red", "draw"),
         "calls the game a draw, but Red has won.", "判为和棋，但其实红方已经获胜。"},
        {failure_of(QUERY_RESULT, MATE, "", NULL, "red", "black"),
         "says that Black has won, but the winner is Red.", "判黑方获胜，但获胜的其实是红方。"},
        {failure_of(QUERY_LEGAL, NULL, "?b0d1", "b0c2", "yes", "no"),
         "go b0c2.\n  Before that, the illegal move b0d1 was tried.", "曾试走过不合法的 b0d1。"},
        {failure_of(QUERY_CHECK, NULL, "", NULL, "no", "yes"),
         "Your program says that Red is in check.", "你的程序认为红方正被将军。"},
        {failure_of(QUERY_MOVES, KINGS, "", NULL, "e0e1 e0f0", "e0d0 e0e1 e0e1"),
         "leaves e0f0 out of its list of moves.\n  Your program counts e0d0 among the legal moves.\n"
         "  Your program lists e0e1 more than once.",
         "重复列出了 e0e1。"},
        {failure_of(QUERY_POSITION, KINGS, "?e0d0", NULL, "3k5/9/9/9/9/9/9/9/9/4K4 w",
                    "3k5/9/9/9/9/9/9/9/9/3K5 b"),
         "after the illegal move e0d0 is tried.\n  On d0 it has Red's general, where nothing is expected.\n"
         "  On e0, Red's general is missing.\n  It gives the turn to Black instead of Red.",
         "标有“?”的着法不合法"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        show(&program, CAUSE_RULE, "move.list", rows[i].failure);
        assert_says(rows[i].english);
        language_set(LANGUAGE_CHINESE);
        show(&program, CAUSE_RULE, "move.list", rows[i].failure);
        language_set(LANGUAGE_ENGLISH);
        assert_says(rows[i].chinese);
    }
}

TEST(the_whole_history_is_shown_and_in_the_programs_own_ranks)
{
    Text history = {0};
    for (int i = 0; i < 8; i++)
        text_add_item(&history, " ", "?a0a5 b0c2 b9c7 c2b0 c7b9");
    show(&(Subject){.command = "mine", .dialect = RANKS_FROM_ONE}, CAUSE_RULE, "horse.leg",
         failure_of(QUERY_LEGAL, NULL, history.chars, "b0d1", "no", "yes"));
    text_free(&history);
    assert_says("go b0d1 [b1d2].");
    assert_says("   9  r n b a k a b n r  [10]\n");
    assert_says("as sent:  ?a1a6 b1c3 b10c8 ");
    assert_exit(
        0, "grep -o b9c7 screen | wc -l | grep -qw 8 && ! grep b9c7 screen | grep '.\\{81\\}'");
}

TEST(only_a_broken_rule_is_headed_as_one)
{
    Failure failure = failure_of(QUERY_LEGAL, NULL, "", "b0d1", "no", "yes");
    show(&program, CAUSE_UNEXPLAINED, "horse.leg", failure);
    assert_true(starts_with(output(), "unexplained  "));
    assert_says("Only as a guess, look at horse.leg");
    show(&program, CAUSE_UNSTABLE, "", failure);
    assert_true(starts_with(output(), "unstable  "));
    assert_says("shares state between games");
    failure.is_broken = true;
    failure.actual = "crash\nIndexError: \033";
    show(&program, CAUSE_CRASH, "horse.leg", failure);
    assert_true(starts_with(output(), "crash  "));
    assert_says("when asked whether b0d1 is legal.\n  The input is about horse.leg");
    assert_says("What happened:  crash\n                  IndexError: \\x1");
    assert_does_not_say("A horse may not");
}

TEST(the_references_word_is_not_taken_against_a_case)
{
    show(&(Subject){0}, CAUSE_RULE, "end.checkmate",
         failure_of(QUERY_RESULT, MATE, "", NULL, "ongoing", "red"));
    assert_says("The reference says that Red has won.");
    assert_says("The case says:  the game goes on\n");
    assert_does_not_say("The rules say");
}

TEST(kinds_and_two_causes_of_a_rule_reach_json_the_store_and_the_page)
{
    Problem problem;
    Suite suite = {0};
    write_file("c.yaml",
               "cases:\n- {id: a, rules: [horse.leg], move: b0d1, expect: {effect: stay}}\n"
               "- {id: b, rules: [rook.path], move: a0a5, expect: {effect: stay}}\n");
    assert_true(suite_load(&suite, (const char *[]){"c.yaml"}, 1, games[0], &problem));
    Failure failure = failure_of(QUERY_LEGAL, NULL, "", "b0d1", "no", "yes");
    Verdict verdicts[] = {{STATUS_FAILED, .failure = &failure},
                          {STATUS_FAILED, .failure = &failure}};
    const Run run = {&suite, .verdicts = verdicts, .counts[STATUS_FAILED] = 2};
    const Rule *leg = rule_find(games[0], "horse.leg");
    Cause causes[] = {
        {CAUSE_RULE, leg, (size_t[]){0}, 1, .example = &failure},
        {CAUSE_RULE, leg, (size_t[]){0}, 1, .example = &failure},
        {CAUSE_CRASH, rule_find(games[0], "rook.path"), (size_t[]){1, 0}, 2, &failure,
         .finding = {{.chars = (char[]){"Found."}}, {.chars = (char[]){"已查明。"}}}}};
    const Report report = {&run, &(Diagnosis){causes, .count = 3}, &program,
                           .command = "qiref run"};

    FILE *file = fopen("report", "w");
    report_json(&report, file);
    fclose(file);
    assert_exit(0, "cat report");
    assert_says("\"kind\": \"crash\", \"rule\": \"rook.path\"");
    assert_says("\"finding\": \"Found.\"");
    const json_t *cases = json_object_get(output_json(), "cases");
    assert_int_equal(json_integer_value(json_object_get(json_array_get(cases, 1), "cause")), 2);
    assert_says("\"cause\": 0}");

    file = fopen("report", "w");
    report_text(&report, file);
    fclose(file);
    assert_exit(0, "cat report");
    assert_says("  3. crash (2 failed): ");

    Findings findings = {0};
    Store *store = store_open("parts.db", STORE_WRITE, &problem);
    assert_true(store_insert_run(store, &report, &(RunPart){"token", "one"}, &problem));
    assert_true(store_insert_run(store, &report, &(RunPart){"token", "two"}, &problem));
    assert_true(store_read_findings(store, 1, games[0], &findings, &problem));
    assert_int_equal(findings.cause_count, 3);
    assert_int_equal(findings.causes[0].count, 4);
    assert_true(findings_find(&findings, "horse.leg")->is_blamed);
    assert_int_equal(findings.total.failed, 4);
    assert_int_equal(findings_count_failures(&findings, &findings.causes[0], "rook.path"), 2);
    findings_free(&findings);
    store_close(store);
    suite_free(&suite);

    assert_exit(0, "qiref report --db parts.db --out -");
    assert_says("<td class=\"indirect\"><a href=\"#xiangqi-1-rook.path\" id=");
    assert_says(
        "<a class=\"other\" href=\"#xiangqi-cause-3\" id=\"cell-xiangqi-cause-3\">!<small><span lang=\"en\">4 failed");
    assert_says("id=\"xiangqi-cause-2\"");
    assert_says("已查明。");
}

int main(void)
{
    const struct CMUnitTest screen[] = {
        cmocka_unit_test(each_query_and_direction_has_its_sentence),
        cmocka_unit_test(the_whole_history_is_shown_and_in_the_programs_own_ranks),
        cmocka_unit_test(only_a_broken_rule_is_headed_as_one),
        cmocka_unit_test(the_references_word_is_not_taken_against_a_case),
        cmocka_unit_test(kinds_and_two_causes_of_a_rule_reach_json_the_store_and_the_page),
    };
    return RUN_TESTS(screen);
}
