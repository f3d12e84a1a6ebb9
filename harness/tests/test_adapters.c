/* Plugging programs in: queries, dialects, the handshake, engines and --quick. */
#include "tests/support.h"

/* A few hundred cases with every kind of expectation. */
#define SOME "\"$SOURCE\"/cases/xiangqi/*/*.csv \"$SOURCE\"/cases/xiangqi/[fh]i*/*.yaml "

TEST(a_sound_program_passes_in_every_mode)
{
    const char *adapters[] = {
        "qiref serve",
        "qiref serve --profile king-capture --set facing=capture",
        "faulty-xiangqi --reasons",
        "faulty-xiangqi --queries moves --no-history",
        "faulty-xiangqi --queries legal",
        "faulty-xiangqi --queries legal-xy --no-history --dialect ranks=1-10",
        "faulty-xiangqi --queries legal,result --start-only --profile king-capture",
        "faulty-xiangqi --profile king-capture --facing forbidden",
        "faulty-xiangqi --dialect ranks=1-10 --dialect red=r --dialect letters=HE",
        "faulty-xiangqi --dialect board=plain --dialect encoding=gbk",
        "faulty-xiangqi | sed -u \"s/^/thinking\\xff\\x00 @ /; s/$/\\r/; i chatter\"",
    };
    for (size_t i = 0; i < COUNT_OF(adapters); i++)
        assert_exit(0, "qiref run -j 2 " SOME "--adapter '%s'", adapters[i]);
}

TEST(the_summary_says_what_would_unlock_the_skips)
{
    write_file("c.yaml", "cases:\n- {id: a, expect: {perft: {1: 44}}}\n"
                         "- {id: b, expect: {perft: {2: 1920}}}\n"
                         "- {id: c, move: \"a0(-1,0)\", expect: {effect: stay}}\n"
                         "- {id: d, history: a0a1, expect: {undo: {1: start}}}\n");
    assert_exit(0, "qiref run c.yaml --adapter 'faulty-xiangqi --queries legal,undo --no-history'");
    assert_string_equal(output(),
                        "Skipped 1: the query 'perft' would unlock them.\n"
                        "Skipped 1: the query 'legal-xy' would unlock them.\n"
                        "Skipped 1: history=yes in the answer to hello would unlock them.\n"
                        "Move lists were only sampled in 1 of the cases. Answer 'moves', or give "
                        "--deep, to have every move checked.\n"
                        "1 passed, 0 failed, 3 skipped\n");
}

TEST(serve_answers_each_request_on_a_line)
{
    assert_exit(0, "printf 'hello\\nmoves\\t4k4/9/9/9/9/9/9/9/9/3K5 w\\t-\\r\\n"
                   "legal\\tstart\\t-\\tb0d1\\nlegal-xy\\tstart\\t-\\t0\\t0\\t-1\\t0\\n"
                   "check\\tstart\\ta0a1 a1a2\\nperft\\tstart\\ta0a1\\t0\\nmoves\\tstart\\n' | "
                   "qiref serve");
    assert_says("@= protocol=1 name=qiref game=xiangqi profile=standard history=yes paths=yes ");
    assert_says(
        "\n@= d0d1\n@= no horse.leg\n@= no board.bounds\n@= refused 2\n@= 1\n@? moves takes");
}

TEST(the_handshake_names_an_adapters_mistake_once)
{
    const char *samples[][2] = {
        {"faulty-xiangqi --dialect ranks=1-10 | sed -u 's/ranks=1-10//'", "Add ranks=1-10"},
        {"faulty-xiangqi | sed -u 's/protocol=1/& ranks=1-10/'", "ranks are off by one"},
        {"faulty-xiangqi --queries moves | sed -u '/protocol/!y/0123456789/9876543210/'",
         "flipped"},
        {"faulty-xiangqi --queries moves | sed -u '/protocol/!y/abcdefghi/ihgfedcba/'",
         "left to right"},
        {"sed -u 's/ w - / B - /; s/ b - / w - /; s/ B - / b - /' | faulty-xiangqi",
         "sides are swapped"},
        {"faulty-xiangqi | sed 's/x/x/'", "not flushed"},
        {"faulty-xiangqi | { head -n 1; sed 's/x/x/'; }", "not flushed"},
        {"echo @= protocol=2 queries=moves", "must have protocol=1"},
        {"echo @= protocol=1 queries=check", "must list moves, legal or legal-xy"},
        {"echo @= protocol=1 queries=moves ranks=1-9", "was ranks=1-10 meant?"},
        {"no-such-program", "exit status 127"},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        write_file("adapter.sh", samples[i][0]);
        assert_exit(2, "qiref run " SOME "--timeout 0.5 --adapter 'sh adapter.sh'");
        assert_says(samples[i][1]);
        assert_does_not_say("passed");
    }
}

TEST(a_slow_start_is_not_taken_for_a_missing_flush)
{
    write_file("adapter.sh", "read hello; sleep 2.1; { echo hello; cat; } | faulty-xiangqi");
    assert_exit(0, "qiref run " SOME "--adapter 'sh adapter.sh'");
}

TEST(a_fault_that_spoils_a_probe_is_still_diagnosed)
{
    assert_exit(1, "qiref run " SOME "--adapter 'faulty-xiangqi --fault turn-unchecked'");
    assert_says("turn.order  ");
}

TEST(an_engine_is_asked_for_its_protocol_and_its_ranks)
{
    write_file(
        "engine.sh",
        "while read -r command; do case $command in\n"
        "$1) echo id name Mock; echo ${1}ok;;\n"
        "isready) echo readyok;;\n"
        "position*) fen=${command#position fen };;\n"
        "go*) [ \"$2\" ] || { echo bestmove a0a1; continue; }\n"
        "  printf 'moves\\t%s\\t-\\n' \"$fen\" | faulty-xiangqi $2 $3 | cut -c 4- |\n"
        "  awk '{ for (i = 1; i <= NF; i++) print $i \": 1\"; print \"\\nNodes searched: \" NF }';;\n"
        "esac; done");
    const char *run =
        "qiref run \"$SOURCE/cases/xiangqi/horse/horse.csv\" --engine 'sh engine.sh %s'";
    assert_exit(0, run, "ucci --queries moves");
    assert_exit(0, run, "uci --dialect ranks=1-10");
    assert_says("5 passed, 0 failed, 2 skipped");
    assert_exit(1, run, "uci --fault horse-ignores-leg");
    assert_says("horse.leg  ");
    assert_exit(2, run, "ucci");
    assert_says("the engine has no perft");
    assert_exit(2, run, "xboard' --timeout '0.2");
    assert_says("--adapter");
}

TEST(quick_asks_at_most_500_questions_and_covers_every_column_for_both_sides)
{
    assert_exit(0,
                "qiref run --quick --adapter 'faulty-xiangqi --queries legal --log legal.log' && "
                "test $(wc -l <legal.log) -le 500");
    assert_exit(0, "qiref run --quick --adapter 'faulty-xiangqi --log all.log' && "
                   "test $(wc -l <all.log) -le 500");

    /* Each column with the side to move, of the cases whose ids are in a run's TAP. */
    write_file(
        "columns.awk",
        "NR == FNR { if ($1 == \"ok\" && $5 != \"#\") ran[$4]; next }\n"
        "{ split($0, f, \"\\\"\") } f[4] in ran && match($0, /\"column\": \"[^\"]*/) {\n"
        "  column = substr($0, RSTART, RLENGTH); plies = 0\n"
        "  if (match($0, /\"history\": \"[^\"]*/)) plies = split(substr($0, RSTART, RLENGTH), m) - 1\n"
        "  print column, (plies + /\"position\": \"[^\"]* b - /) % 2 }");
    assert_exit(
        0,
        "qiref list --game xiangqi --format json >cases.json; "
        "qiref run --game xiangqi --quick --format tap | awk -f columns.awk - cases.json | sort -u >quick; "
        "qiref list | awk '{ print \"ok 1 -\", $1 }' | awk -f columns.awk - cases.json | "
        "sort -u | diff - quick && test $(wc -l <quick) -ge 152");
}

int main(void)
{
    const struct CMUnitTest adapters[] = {
        cmocka_unit_test(a_sound_program_passes_in_every_mode),
        cmocka_unit_test(the_summary_says_what_would_unlock_the_skips),
        cmocka_unit_test(serve_answers_each_request_on_a_line),
        cmocka_unit_test(the_handshake_names_an_adapters_mistake_once),
        cmocka_unit_test(a_slow_start_is_not_taken_for_a_missing_flush),
        cmocka_unit_test(a_fault_that_spoils_a_probe_is_still_diagnosed),
        cmocka_unit_test(an_engine_is_asked_for_its_protocol_and_its_ranks),
        cmocka_unit_test(quick_asks_at_most_500_questions_and_covers_every_column_for_both_sides),
    };
    return RUN_TESTS(adapters);
}
