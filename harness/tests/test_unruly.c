/* Programs that crash, hang, flood or talk nonsense. */
#include "tests/support.h"

#define RUN "qiref run c.yaml --timeout 0.4 --adapter 'sh adapter.sh'"

/* Writes an adapter that misbehaves when it is asked about check after an opening move of the
 * cannon on h2 (so that there is nothing to shrink), and cases that ask that so often, each time of
 * another position, with a sound question before and after. */
static void misbehave(const char *how, int times)
{
    Text text = {0};
    text_format(&text,
                "while read -r request; do case $request in\n"
                "check?rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR*h2?2*) "
                "echo last words; %s;;\n"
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
        /* Long lines fill the limit in time even under the sanitizers. */
        {"yes $(seq 90) last words", "flood: endless output"},
        {"yes $(seq 90) last words >&2", "flood: endless output"},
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

TEST(crashes_on_one_kind_of_request_leave_the_others_to_be_asked)
{
    misbehave("exit 1", 6);
    assert_exit(1, RUN);
    assert_says("2 passed, 6 failed, 0 skipped");
}

TEST(the_run_stops_when_a_request_that_was_answered_fails_too)
{
    misbehave("touch broken; exit 1", 6);
    assert_exit(2, "sed -i 's/^\\*)/hello) echo hello | faulty-xiangqi;; "
                   "*) test -e broken \\&\\& exit 1;/' adapter.sh; " RUN);
    assert_says("broke down 5 times in a row, and then on a request that it had answered");
    assert_says("1 passed, 5 failed, 2 skipped");
}

TEST(a_crash_shows_its_whole_traceback_and_no_earlier_output)
{
    misbehave("seq -f 'frame %g;' 25 >&2; exit 1", 1);
    assert_exit(1, "sed -i 's/^\\*)/& echo earlier chatter;/' adapter.sh; " RUN " --format json");
    assert_says("frame 1;");
    assert_says("frame 25;");
    assert_does_not_say("earlier chatter");
}

TEST(a_signal_stops_the_asking_and_what_was_found_is_reported_and_stored)
{
    const char *samples[][2] = {{"INT", "interrupted"}, {"TERM", "SIGTERM"}};
    misbehave("case $request in *h2d2*) kill -$SIGNAL $(cat qiref.pid); sleep 60;; esac; "
              "echo @= yes",
              3);
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_exit(2,
                    "echo $$ >qiref.pid; SIGNAL=%s exec env --default-signal qiref run c.yaml "
                    "--adapter 'sh adapter.sh' --db runs.db",
                    samples[i][0]);
        assert_says("1 passed, 1 failed, 3 skipped");
        assert_exit(0, "qiref runs --db runs.db --format json");
        assert_says(samples[i][1]);
    }

    misbehave("if test -e seen; then test -e sent || kill -INT $(cat qiref.pid); touch sent; fi; "
              "touch seen; echo @= yes",
              1);
    assert_exit(2, "sed -i 's/^check.*h2?2/check/' adapter.sh; "
                   "echo $$ >qiref.pid; exec env --default-signal qiref hunt --seconds 600 "
                   "--adapter 'sh adapter.sh'");
    assert_says("the hunt was stopped: it was interrupted");
    assert_exit(0, "grep -q 'check:' hunt-1.yaml");
}

TEST(a_second_signal_ends_the_run_at_once)
{
    /* The first comes in the second case, and the second from the diagnosis of the first case. */
    misbehave("case $request in *h2d2*) touch sent; kill $(cat qiref.pid); sleep 60;; esac; "
              "echo @= yes",
              2);
    assert_exit(0, "rm -f sent; sed -i 's/^while read -r request; do/& if test -e sent; then "
                   "sleep 0.3; kill $(cat qiref.pid); fi;/' adapter.sh; "
                   "sh -c 'echo $$ >qiref.pid; exec qiref run c.yaml --adapter \"sh adapter.sh\"'; "
                   "test $? = 143");
    assert_does_not_say("passed");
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
        assert_does_not_say("2 passed");
        assert_exit(0, "test -s pids || exit 2; %s", is_gone);
    }
}

int main(void)
{
    const struct CMUnitTest unruly[] = {
        cmocka_unit_test(each_kind_is_reported_as_that_and_the_run_goes_on),
        cmocka_unit_test(a_refused_ply_is_a_failure_of_that_move),
        cmocka_unit_test(crashes_on_one_kind_of_request_leave_the_others_to_be_asked),
        cmocka_unit_test(the_run_stops_when_a_request_that_was_answered_fails_too),
        cmocka_unit_test(a_crash_shows_its_whole_traceback_and_no_earlier_output),
        cmocka_unit_test(a_signal_stops_the_asking_and_what_was_found_is_reported_and_stored),
        cmocka_unit_test(a_second_signal_ends_the_run_at_once),
        cmocka_unit_test(no_child_outlives_the_run_however_it_ends),
    };
    return RUN_TESTS(unruly);
}
