/* Attempts in a history: how they are read, who is sent them, and what they catch. */
#include "tests/support.h"

#include <stdio.h>

#define PINNED "4k4/9/9/9/4r4/9/9/9/p3R4/4K4 w"
#define SHIELD "4k4/9/9/9/9/9/9/9/p3R4/4K4 w"
#define CHECKERS "game: checkers, "

/* `fields` are those of a case within braces, but for its id. */
static void write_case(const char *fields)
{
    char text[512];
    snprintf(text, sizeof text, "cases:\n- {id: a, %s}\n", fields);
    write_file("c.yaml", text);
}

TEST(an_attempt_is_read_however_it_is_typed)
{
    const char *histories[] = {"?b2b8 h2e2", "？b2b8 h2e2", "['?b2b8', h2e2]", "1.?B2-B8 h2e2",
                               "?炮八进六 炮二平五"};
    for (size_t i = 0; i < COUNT_OF(histories); i++) {
        char text[256];
        snprintf(text, sizeof text,
                 "cases:\n- id: a\n  history: %s\n  expect: {undo: {1: start}}\n", histories[i]);
        write_file("c.yaml", text);
        assert_exit(0, "qiref run c.yaml && qiref list c.yaml --format json");
        assert_says("\"?b2b8 h2e2\"");
    }
}

TEST(a_mistyped_attempt_gets_a_clear_error)
{
    const char *samples[][3] = {
        {"history: ?b2b8, expect: {check: no}", "needs quotes", "要加引号"},
        {"history: [h2e2, ?b7b1], expect: {check: no}", "needs quotes", "要加引号"},
        {"history: '? b2b8', expect: {check: no}", "no space after", "不能有空格"},
        {"expect: {moves: '?b2b8'}", "only a history", "才能有试走"},
        {"history: '?b2b8 h2e2', expect: {undo: {2: start}}", "the case plays 1", "c.yaml:2: "}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        write_case(samples[i][0]);
        assert_exit(2, "qiref run c.yaml");
        assert_says(samples[i][1]);
        assert_exit(2, "qiref run c.yaml --lang zh");
        assert_says(samples[i][2]);
    }
}

TEST(serve_counts_attempts_in_refusals_but_not_in_undo)
{
    assert_exit(0,
                "printf 'hello\\ncheck\\tstart\\t?b2b8 a0a1 a1a2\\ncheck\\tstart\\ta0a1 ?a9a8\\n"
                "undo\\tstart\\ta0a1 ?a1a2\\t1\\nundo\\tstart\\ta0a1 ?a1a2\\t2\\n' | qiref serve");
    assert_says(" attempts=yes ");
    assert_says("\n@= refused 3\n@= refused 2\n"
                "@= rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w\n@? ");
}

TEST(an_attempt_that_is_allowed_fails_on_that_verdict)
{
    const char *samples[][3] = {
        {"b2b9", "", "\"move\": \"b2b9\""},
        {"b2b9", "--adapter 'qiref serve'", "\"move\": \"b2b9\""},
        {"b2b9", "--adapter faulty-xiangqi", "\"move\": \"b2b9\""},
        {"b2b8", "--adapter 'faulty-xiangqi --fault cannon-jumps-to-empty'", "\"move\": \"b2b8\""}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        char fields[128];
        snprintf(fields, sizeof fields, "history: '?%s', expect: {position: start}", samples[i][0]);
        write_case(fields);
        assert_exit(1, "qiref run c.yaml --format json %s", samples[i][1]);
        assert_says(samples[i][2]);
        assert_says("\"expected\": \"refused\"");
    }
}

TEST(an_adapter_that_stops_at_an_attempt_talks_nonsense)
{
    write_case("history: '?b2b8', expect: {check: no}");
    assert_exit(1, "qiref run c.yaml --adapter \"sed -u 's/?//' | qiref serve\"");
    assert_says("malformed answer @= refused 1");
}

TEST(a_case_is_skipped_rather_than_asked_without_its_attempt)
{
    const char *samples[][3] = {
        {"history: '?b2b8', move: a0a1, expect: {effect: move, perft: {0: 1}}",
         "faulty-xiangqi --no-attempts", "and says attempts=yes"},
        {"history: '?b2b8', expect: {check: no}", "faulty-xiangqi --no-history",
         "and says attempts=yes"},
        {"history: '?a0(-1,0)', expect: {check: no}", "faulty-xiangqi", "leave the board"},
        {CHECKERS "history: '?3-5-14', expect: {position: start}", "faulty-checkers --no-paths",
         "paths=yes in the answer"},
        {"position: " PINNED ", history: '?e1a1', expect: {check: no}",
         "faulty-xiangqi --profile king-capture", "Skipped 1"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        write_case(samples[i][0]);
        assert_exit(0, "qiref run c.yaml");
        assert_exit(2, "qiref run c.yaml --adapter '%s --log sent'", samples[i][1]);
        assert_says(samples[i][2]);
        assert_exit(1, "grep -F '?' sent");
    }
}

TEST(attempts_are_sent_in_the_dialect_and_imply_a_history)
{
    write_case("history: 'h2e2 ?b7b1', expect: {undo: {1: start}}");
    assert_exit(0, "qiref run c.yaml --adapter "
                   "'faulty-xiangqi --dialect ranks=1-10 --log ranks | sed -u s/history=yes//' && "
                   "cat ranks");
    assert_says("\th3e3 ?b8b2\t1\n");
}

TEST(attempts_show_what_a_refusal_leaves_behind)
{
    const char *samples[][2] = {
        {"xiangqi --fault refusal-for-check-deletes-victim",
         "position: " PINNED ", history: '?e1a1', expect: {position: " PINNED "}"},
        {"xiangqi --fault refusal-for-facing-deletes-victim",
         "position: " SHIELD ", history: '?e1a1', expect: {position: " SHIELD "}"},
        {"xiangqi --fault refusal-for-shape-deletes-victim",
         "history: '?b2b7', move: b2b9, expect: {effect: capture}"},
        {"xiangqi --fault refusal-passes-turn", "history: '?b0b1 a0a1', expect: {check: no}"},
        {"xiangqi --fault refusal-moves-generals-point",
         "position: 3r1k3/9/9/9/9/9/9/9/9/4K4 w, history: '?e0d0', expect: {check: no}"},
        {"xiangqi --fault refusal-sets-river-flag",
         "history: '?a3a6', move: a3b3, expect: {effect: stay}"},
        {"checkers --fault refused-chain-stops-halfway",
         CHECKERS "history: '?3-14-60', expect: {position: start}"},
        {"checkers --fault refused-chain-lifts-marble",
         CHECKERS "history: '?3-60', move: 3-14, expect: {effect: move}"},
        {"checkers --fault refusal-passes-turn",
         CHECKERS "history: '?3-60', move: 6-14, expect: {effect: move}"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        write_case(samples[i][1]);
        assert_exit(0, "set -- %s; qiref run c.yaml --adapter faulty-$1", samples[i][0]);
        assert_exit(1, "qiref run c.yaml --adapter 'faulty-%s'", samples[i][0]);
    }
}

TEST(attempts_survive_the_store_and_the_reports)
{
    write_case("history: '?a3a6', move: a3b3, expect: {effect: stay}");
    assert_exit(1, "qiref run c.yaml --db runs.db --format json "
                   "--adapter 'faulty-xiangqi --fault refusal-sets-river-flag'");
    assert_says("\"history\": \"?a3a6\"");
    assert_exit(0, "qiref report --db runs.db --out page.html && grep -F '?a3a6' page.html");
}

TEST(a_program_that_ignores_the_position_is_told_once)
{
    const char *adapters[] = {
        "faulty-xiangqi --ignore-position",
        "faulty-xiangqi --ignore-position --queries moves --no-history",
        "faulty-xiangqi --ignore-position --fault horse-ignores-leg --fault cannon-range-eight",
        "faulty-xiangqi --ignore-position --dialect ranks=1-10 | sed -u s/ranks=1-10//",
        "faulty-checkers --ignore-position",
        "faulty-checkers --ignore-position --queries moves"};
    write_case("expect: {check: no}");
    for (size_t i = 0; i < COUNT_OF(adapters); i++) {
        assert_exit(2, "qiref run c.yaml --adapter '%s'", adapters[i]);
        assert_says("ignores the position that it is given");
        assert_says("start=only");
    }
    assert_exit(2, "qiref run c.yaml --lang zh --adapter '%s'", adapters[0]);
    assert_says("没有理会给它的局面");
}

TEST(wrong_rules_are_not_taken_for_an_ignored_position)
{
    const char *adapters[] = {
        "faulty-xiangqi | sed -u 's/= no$/= yes/'",
        "faulty-xiangqi --queries moves,result | sed -u 's/= [a-i][0-9].*/=/'",
        "faulty-xiangqi --fault turn-unchecked",
        "faulty-xiangqi --fault pawn-sideways-before-river"};
    write_case("expect: {result: ongoing}");
    for (size_t i = 0; i < COUNT_OF(adapters); i++)
        assert_exit(0, "qiref run c.yaml --adapter \"%s\"", adapters[i]);
}

int main(void)
{
    const struct CMUnitTest attempts[] = {
        cmocka_unit_test(an_attempt_is_read_however_it_is_typed),
        cmocka_unit_test(a_mistyped_attempt_gets_a_clear_error),
        cmocka_unit_test(serve_counts_attempts_in_refusals_but_not_in_undo),
        cmocka_unit_test(an_attempt_that_is_allowed_fails_on_that_verdict),
        cmocka_unit_test(an_adapter_that_stops_at_an_attempt_talks_nonsense),
        cmocka_unit_test(a_case_is_skipped_rather_than_asked_without_its_attempt),
        cmocka_unit_test(attempts_are_sent_in_the_dialect_and_imply_a_history),
        cmocka_unit_test(attempts_show_what_a_refusal_leaves_behind),
        cmocka_unit_test(attempts_survive_the_store_and_the_reports),
        cmocka_unit_test(a_program_that_ignores_the_position_is_told_once),
        cmocka_unit_test(wrong_rules_are_not_taken_for_an_ignored_position),
    };
    return RUN_TESTS(attempts);
}
