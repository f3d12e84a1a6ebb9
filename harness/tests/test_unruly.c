/* Programs that crash, hang, flood or talk nonsense. */
#include "tests/support.h"

#define RUN "qiref run c.yaml --timeout 0.4 --adapter 'sh adapter.sh'"

/* Writes an adapter that misbehaves when it is asked about check, and cases that ask that so often,
 * each time of another position, with a sound question before and after. */
static void misbehave(const char *how, int times)
{
    Text text = {0};
    text_format(&text,
                "while read -r request; do case $request in\n"
                "check*) echo last words; %s;;\n"
                "*) echo \"$request\" | faulty-xiangqi;;\n"
                "esac; done\n",
                how);
    write_file("adapter.sh", text.chars);
    text_set(&text, "cases:\n- {id: before, move: a0a1, expect: {effect: move}}\n");
    for (int i = 0; i < times; i++)
        text_format(&text, "- {id: check-%d, history: h2%c2, expect: {check: no}}\n", i,
                    "cdefgi"[i]);
    text_add(&text, "- {id: after, move: a0a2, expect: {effect: move}}\n");
    write_file("c.yaml", text.chars);
    text_free(&text);
}

TEST(each_kind_is_reported_as_that_and_the_run_goes_on)
{
    const char *samples[][2] = {
        {"exit 3", "crash: the program ended (exit status 3)"},
        {"kill -SEGV $$", "crash: the program ended (signal 11"},
        {"sleep 60 & exit 4", "crash: the program ended (exit status 4)"},
        {"sleep 60", "hang: timed out"},
        {"yes last words", "flood: endless output"},
        {"yes last words >&2", "flood: endless output"},
        {"yes 'last words' | tr -d '\\n'", "limit of 1 MiB"},
        {"printf '@= perhaps\\033[2J\\n'", "nonsense: malformed answer @= perhaps\\x1b[2J"},
        {"echo @= refused 2", "nonsense"},
        {"printf '@= no\\n@= no\\n'", "two answers to one request"},
        {"echo '@? IndexError'", "error: the adapter answered @? IndexError"},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        misbehave(samples[i][0], 1);
        assert_exit(1, RUN);
        assert_says(samples[i][1]);
        assert_says("request: check<TAB>");
        assert_says("last words");
        assert_says("2 passed, 1 failed, 0 skipped");
    }
}

TEST(a_refused_ply_is_a_failure_of_that_move)
{
    misbehave("echo @= refused 1", 1);
    assert_exit(1, RUN);
    assert_says("does not let Red's cannon go h2c2");
}

TEST(after_five_in_a_row_the_run_stops_and_says_why)
{
    misbehave("exit 1", 6);
    assert_exit(2, RUN);
    assert_says("broke down 5 times in a row");
    assert_says("1 passed, 5 failed, 2 skipped");
}

TEST(no_child_outlives_the_run_however_it_ends)
{
    const char *signals[] = {"INT", "TERM", "KILL"};
    const char *is_gone = "for try in $(seq 100); do for pid in $(cat pids); do "
                          "if grep -qs '^State:.[^Z]' /proc/$pid/status; then sleep 0.05; "
                          "continue 2; fi; done; exit 0; done; exit 1";
    misbehave("trap '' INT TERM HUP; sleep 60 & echo $$ $! >pids; echo @= no", 1);
    assert_exit(0, RUN " && test -s pids");
    assert_exit(0, "%s", is_gone);

    misbehave(
        "trap '' INT TERM HUP; sleep 60 & echo $$ $! >pids; kill -$SIGNAL $(cat qiref.pid); wait",
        1);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        shell("rm pids; echo $$ >qiref.pid; SIGNAL=%s exec env --default-signal " RUN, signals[i]);
        assert_does_not_say("passed");
        assert_exit(0, "test -s pids || exit 2; %s", is_gone);
    }
}

int main(void)
{
    const struct CMUnitTest unruly[] = {
        cmocka_unit_test(each_kind_is_reported_as_that_and_the_run_goes_on),
        cmocka_unit_test(a_refused_ply_is_a_failure_of_that_move),
        cmocka_unit_test(after_five_in_a_row_the_run_stops_and_says_why),
        cmocka_unit_test(no_child_outlives_the_run_however_it_ends),
    };
    return RUN_TESTS(unruly);
}
