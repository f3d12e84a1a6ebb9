/* Which questions a program gets: samples of move lists, --quick, and hunt. */
#include "tests/support.h"

#define FROM_OPENING "--start-only --queries legal,check,result"

/* The requests in a log, and the plies of their histories. */
static void count_requests(const char *log, long *requests, long *plies)
{
    assert_exit(0,
                "awk -F '\\t' '$3 != \"-\" { plies += split($3, words, \" \") } "
                "END { print \"[\" NR \",\" plies \"]\" }' %s",
                log);
    *requests = (long)json_integer_value(json_array_get(output_json(), 0));
    *plies = (long)json_integer_value(json_array_get(output_json(), 1));
}

TEST(a_case_has_one_verdict_in_a_whole_run_alone_and_under_jobs)
{
    /* The fault lets a pawn take an enemy diagonally, which the case before shows it refusing to
     * a piece of its own side. The others have wrong shapes that only some samples hold. */
    write_file("c.yaml", "cases:\n"
                         "- {id: own, position: 3k5/9/9/3P5/4P4/9/9/9/9/4K4 w,\n"
                         "   expect: {moves: e0d0 e0e1 e0f0 e5d5 e5f5 e5e6 d6c6 d6d7 d6e6}}\n"
                         "- {id: enemy, position: 5k3/9/9/3p5/4P4/9/9/9/9/4K4 w,\n"
                         "   expect: {moves: e0e1 e0d0 e5d5 e5f5 e5e6}}\n");
    write_file("verdicts.sh",
               "qiref run --format tap \"$@\" --adapter 'faulty-xiangqi --queries "
               "legal --fault pawn-captures-diagonally --fault rook-steps-diagonally'"
               " | sed -nE 's/^(ok|not ok) [0-9]+ - ([^ ]*).*/\\2 \\1/p'");
    assert_exit(0, "sh verdicts.sh c.yaml");
    assert_string_equal(output(), "own ok\nenemy not ok\n");

    assert_exit(0,
                "set -- \"$SOURCE\"/cases/xiangqi/rook; sh verdicts.sh \"$1\" >whole && "
                "sh verdicts.sh \"$1\" -j 2 | diff - whole && "
                "{ grep -v 'not ok' whole | tail -n 3; grep 'not ok' whole | tail -n 3; } >some && "
                "test $(wc -l <some) = 6 && while read -r id verdict; do "
                "sh verdicts.sh \"$1\" --only $id </dev/null; done <some | diff - some");
}

TEST(a_whole_run_from_the_opening_keeps_within_its_limits)
{
    const char *games[] = {"xiangqi " FROM_OPENING ",position",
                           "checkers --start-only --queries legal,result,position"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        assert_exit(0, "rm -f log; qiref run --adapter 'faulty-%s --log log'", games[i]);
        assert_says("Move lists were only sampled in ");
        long requests;
        long plies;
        count_requests("log", &requests, &plies);
        assert_between(requests, 5000, 30000);
        assert_between(plies, 50000, 400000);
    }
}

TEST(a_sampled_list_holds_only_moves_that_were_asked_and_deep_asks_all)
{
    assert_exit(0,
                "history='h2e2 h9g7 h0g2 i9h9'; "
                "moves=$(printf 'moves\\tstart\\t%%s\\n' \"$history\" | qiref serve | cut -c 4-); "
                "echo \"cases: [{id: a, history: $history, expect: {moves: $moves}}]\" >c.yaml");
    const char *run = "qiref run c.yaml --format json %s --adapter 'faulty-xiangqi " FROM_OPENING
                      " --fault horse-ignores-leg --log %s'";
    assert_exit(1, run, "--deep", "deep.log");
    assert_int_equal(json_integer_value(json_object_get(output_json(), "sampled")), 0);
    assert_exit(0, "test $(grep -c 'i9h9\t' deep.log) -ge 1440");

    assert_exit(1, run, "", "sample.log");
    assert_int_equal(json_integer_value(json_object_get(output_json(), "sampled")), 1);
    const json_t *failure =
        json_object_get(json_array_get(json_object_get(output_json(), "cases"), 0), "failure");
    assert_between(json_integer_value(json_object_get(failure, "sample")), 20, 50);
    Text moves = {0};
    text_format(&moves, "%s %s", member(failure, "expected"), member(failure, "actual"));
    assert_exit(0, "for move in %s; do grep -q \"i9h9\t$move\" sample.log || exit 1; done",
                moves.chars);
    text_free(&moves);
}

TEST(quick_chooses_alike_under_jobs_and_sees_a_check_a_mate_and_a_stalemate)
{
    const char *run =
        "qiref run --quick --format json -j %d --adapter 'faulty-xiangqi " FROM_OPENING
        " --log quick%d.log' >%d.json";
    assert_exit(0, run, 1, 1, 1);
    assert_exit(0, run, 3, 3, 3);
    assert_exit(0, "cmp 1.json 3.json && cat 1.json");
    assert_between(json_integer_value(json_object_get(output_json(), "left_out")), 10000, 100000);
    assert_exit(0, "grep ^check quick1.log | qiref serve; grep ^result quick1.log | qiref serve");
    assert_says("@= yes");
    assert_says("end.checkmate");
    assert_says("end.stalemate");
    assert_exit(0, "test $(wc -l <quick1.log) -le 500 && grep -q '?' quick1.log");
}

/* Hunts until the program has had 1,200 requests. It then ends for good, which is one failure. */
static void hunt_with(const char *flags)
{
    write_file("adapter.sh", "test -e log && exit; sed -u 1200q | faulty-xiangqi --log log \"$@\"");
    assert_exit(2,
                "rm -f log; qiref hunt --seconds 600 --adapter 'sh adapter.sh " FROM_OPENING
                ",moves %s'",
                flags);
}

TEST(hunt_reaches_mates_and_tries_attempts_from_the_opening)
{
    hunt_with("");
    assert_says("wrong in 1.");
    assert_exit(0, "grep ^result log | qiref serve | grep -c end.checkmate");
    hunt_with("--fault mate-misses-blocks");
    assert_does_not_say("wrong in 1.");
    hunt_with("--fault refusal-for-check-deletes-victim");
    assert_does_not_say("wrong in 1.");
    hunt_with("--no-attempts");
    assert_says("Attempts: 0.");
}

/* The run's requests are replayed, which is far cheaper than a run for each fault. */
TEST(a_quick_run_from_the_opening_meets_crossed_pawns_and_hard_mates)
{
    static const char *const faults[] = {
        "mate-search-raises",     "mate-search-rook-jumps", "pawn-captures-diagonally",
        "red-pawn-crosses-early", "pawn-promotes",          "refusal-for-facing-deletes-victim"};
    assert_exit(0, "qiref run --quick --adapter 'faulty-xiangqi --start-only --log log "
                   "--queries legal,check,result,position' && faulty-xiangqi <log >sound");
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_exit(1, "faulty-xiangqi --fault %s <log | cmp -s - sound", faults[i]);
}

int main(void)
{
    const struct CMUnitTest asking[] = {
        cmocka_unit_test(a_case_has_one_verdict_in_a_whole_run_alone_and_under_jobs),
        cmocka_unit_test(a_whole_run_from_the_opening_keeps_within_its_limits),
        cmocka_unit_test(a_sampled_list_holds_only_moves_that_were_asked_and_deep_asks_all),
        cmocka_unit_test(quick_chooses_alike_under_jobs_and_sees_a_check_a_mate_and_a_stalemate),
        cmocka_unit_test(a_quick_run_from_the_opening_meets_crossed_pawns_and_hard_mates),
        cmocka_unit_test(hunt_reaches_mates_and_tries_attempts_from_the_opening),
    };
    return RUN_TESTS(asking);
}
