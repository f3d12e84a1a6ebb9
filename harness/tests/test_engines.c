/* Engines: each route, where it cannot tell, and each message. programs/mock_engine.c explains the
 * habits. */
#include "tests/support.h"

#define HORSE "\"$SOURCE\"/cases/xiangqi/horse/horse.csv"
#define HE "--dialect letters=HE"
#define FROM_ONE "--dialect ranks=1-10"

static int run(const char *habits, const char *flags, const char *cases)
{
    return shell("qiref run %s --engine \"mock-engine %s 'faulty-xiangqi %s'\"", cases, habits,
                 flags);
}

static int write_cases(void **state __attribute__((unused)))
{
    write_file(
        "opening.yaml",
        "game: xiangqi\n"
        "cases:\n"
        "  - {id: free, rules: [horse.step], position: start, history: h2e2, move: h9g7, expect: {effect: move}}\n"
        "  - {id: lamed, rules: [horse.leg], position: start, history: h2e2 h9g7, move: b0d1, expect: {effect: stay}}\n"
        "  - {id: later, rules: [pawn.step], position: start, history: b0a2 a6a5, move: a3a4, expect: {effect: move}}\n");
    write_file(
        "ends.yaml",
        "game: xiangqi\n"
        "cases:\n"
        "  - {id: mate, rules: [end.checkmate], position: 3k5/4R4/3R5/9/9/9/9/9/9/4K4 b, expect: {result: red}}\n"
        "  - {id: stalemate, rules: [end.stalemate], position: 3k5/9/4R4/9/9/9/9/9/9/4K4 w, history: e7e8, expect: {result: red}}\n"
        "  - {id: old, rules: [end.checkmate], position: 3k5/9/4R4/9/9/9/9/9/9/4K4 w - - 130 200, expect: {result: ongoing}}\n");
    write_file(
        "boards.yaml",
        "game: xiangqi\n"
        "cases:\n"
        "  - {id: dead, rules: [general.step], position: 3k5/9/9/9/9/9/9/9/9/5K3 w, move: f0f1, expect: {effect: move}}\n"
        "  - {id: alone, rules: [rook.line], position: 9/9/9/9/9/9/9/9/9/R8 w, move: a0a1, expect: {effect: move}}\n"
        "  - {id: live, rules: [rook.line], position: 3k5/9/9/9/9/9/9/9/9/R4K3 w, move: a0a1, expect: {effect: move}}\n");
    return 0;
}

TEST(each_route_passes_sound_rules_and_names_a_fault)
{
    static const char *const routes[][3] = {
        {"ucci,go-perft,checkers", "",
         "UCCI: positions by 'position fen'; move lists and counts by 'go perft'; results by a "
         "search of one ply; check by 'd'."},
        {"uci,numbered,quits", FROM_ONE,
         "UCI: positions by 'position fen'; move lists and counts by 'perft'"},
        {"uci,divide,he", HE, "move lists and counts by 'divide'"},
        {"ucci,banmoves", "", "moves by 'banmoves'"},
        {"xboard,usermove,totals,he", HE " " FROM_ONE,
         "XBoard: positions by 'setboard'; moves by trying each; counts by 'perft'; results by its claims."},
        {"xboard,no-ping", "", "moves by trying each"}};
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        assert_int_equal(run(routes[i][0], routes[i][1], HORSE), 0);
        assert_says(routes[i][2]);
        assert_says("5 passed, 0 failed, 2 skipped");
        Text flags = {0};
        text_format(&flags, "%s --fault horse-ignores-leg", routes[i][1]);
        assert_int_equal(run(routes[i][0], flags.chars, "opening.yaml"), 1);
        assert_says("horse.leg  ");
        text_free(&flags);
    }
}

TEST(an_engine_that_takes_no_position_gets_games_from_the_opening)
{
    static const char *const habits[] = {"uci,go-perft,opening",
                                         "xboard,no-features,no-ping,opening"};
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        assert_int_equal(run(habits[i], "--fault horse-ignores-leg", "opening.yaml boards.yaml"),
                         1);
        assert_says("horse.leg  ");
        assert_says("games from the opening only");
        assert_says("Skipped 3: they start from another position");
        assert_says("2 passed, 1 failed");
    }
    write_file(
        "passed-over.yaml",
        "game: xiangqi\ncases:\n"
        "  - {id: on, rules: [pawn.step], position: start, history: a3a4 g9e7 a4a5 h9f8, move: i3i4, expect: {effect: move}}\n");
    /* The move that it passes over is blamed, and not the one that is asked about. */
    assert_int_equal(run(habits[0], "--fault horse-misses-direction", "passed-over.yaml"), 1);
    assert_says("horse.step  ");
    assert_says("h9f8 is illegal");
}

TEST(an_engine_that_exits_or_hangs_is_started_again)
{
    assert_int_equal(run("xboard,quits,short-fen", "", "opening.yaml"), 0);
    assert_says("positions by 'setboard'");
    assert_says("3 passed");
    assert_int_equal(run("uci,numbered,hangs", "", "opening.yaml --timeout 1"), 0);
    assert_says("3 passed");
}

TEST(a_total_alone_checks_counts)
{
    static const char perft[] = "\"$SOURCE\"/cases/xiangqi/perft --only '*-depth-2'";
    assert_int_equal(run("uci,totals", "--fault horse-ignores-leg-capturing", perft), 1);
    assert_says("positions by 'position fen'; counts by 'perft'");
    assert_int_equal(run("uci,totals", "", perft), 0);
}

TEST(results_are_asked_without_high_counters)
{
    static const char *const habits[] = {"uci,go-perft", "xboard", "xboard,on-go"};
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        Text more = {0};
        text_format(&more, "%s,stalemate-draws", habits[i]);
        assert_int_equal(run(more.chars, "", "ends.yaml"), 1);
        assert_says("end.stalemate  ");
        assert_says("2 passed, 1 failed, 0 skipped");
        text_free(&more);
    }
    /* Without a score, no move in a stalemate could be a draw. */
    assert_int_equal(run("ucci,banmoves", "", "ends.yaml"), 0);
    assert_says("2 passed, 0 failed, 1 skipped");
}

TEST(an_xboard_engine_is_held_to_the_tournament_rules_on_request)
{
    static const char cases[] =
        "--profile tournament --only repetition-material-39dcaee9 \"$SOURCE\"/cases/xiangqi/repetition";
    assert_int_equal(run("xboard", "--profile tournament", cases), 0);
    assert_int_equal(run("xboard", "--fault material-draw-unnoticed", cases), 1);
    assert_says("end.material  ");
    /* One that never ends a repetition leaves draws to the interface. */
    assert_int_equal(
        run("xboard", "",
            "--profile tournament --only perpetual-check-loses \"$SOURCE\"/cases/xiangqi/field"),
        2);
    assert_says("Skipped 1: they end by a rule on draws or repetition");
}

TEST(boards_on_which_a_route_cannot_tell_are_skipped)
{
    assert_int_equal(run("ucci,banmoves", "", "boards.yaml"), 0);
    assert_says("Skipped 1: no piece on their boards can attack");
    assert_says("Skipped 1: their positions cannot occur");
    assert_int_equal(run("xboard,draws", "", "boards.yaml"), 0);
    assert_says("Skipped 1: the engine's own rules on draws");
    assert_says("1 passed, 0 failed, 2 skipped");
    assert_int_equal(run("ucci,go-perft", "", "boards.yaml"), 0);
    assert_says("3 passed");
}

TEST(each_trouble_has_its_own_message)
{
    assert_exit(0, "echo >plain; printf 'MZ\\0\\0' >windows.exe; printf '\\177ELF\\0' >foreign; "
                   "echo '#!/no/such/interpreter' >orphan; chmod +x foreign orphan");
    static const char *const troubles[][2] = {
        {"./nothing", "the engine './nothing' was not found"},
        {"foreign", "needs ./ before its name"},
        {"./plain", "is not executable"},
        {"./windows.exe", "is a program for Windows"},
        {"./foreign", "is not in a format that this system can run"},
        {"./orphan", "an interpreter or a program that it needs was not found"},
        {"cat nothing.js", "the file 'nothing.js' was not found"},
        {"exit 3", "the engine ended before it answered (exit status 3)"},
        {"kill -KILL $$", "the engine crashed (signal 9"},
        {"sleep 60' --timeout '0.05", "the engine timed out"},
        {"faulty-xiangqi", "other programs need --adapter"},
        {"mock-engine uci,go-perft,crashes faulty-xiangqi", "the engine crashed (signal 9"},
        {"mock-engine uci,go-perft,no-network faulty-xiangqi", "cannot load its network file"},
        {"mock-engine ucci,stalls faulty-xiangqi' --timeout '0.3", "it answered the greeting, but"},
        {"mock-engine uci faulty-xiangqi", "has no perft, and does not obey banmoves"},
        {"mock-engine xboard,chess faulty-xiangqi", "does not seem to play xiangqi"},
        {"mock-engine xboard,lenient faulty-xiangqi", "accepts even plainly illegal moves"},
        {"mock-engine xboard,no-ping,mute faulty-xiangqi' --timeout '0.5",
         "the engine has no ping"}};
    for (size_t i = 0; i < COUNT_OF(troubles); i++) {
        assert_exit(2, "qiref run opening.yaml --engine '%s'", troubles[i][0]);
        assert_says(troubles[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest engines[] = {
        cmocka_unit_test_setup(each_route_passes_sound_rules_and_names_a_fault, write_cases),
        cmocka_unit_test(an_engine_that_takes_no_position_gets_games_from_the_opening),
        cmocka_unit_test(an_engine_that_exits_or_hangs_is_started_again),
        cmocka_unit_test(a_total_alone_checks_counts),
        cmocka_unit_test(results_are_asked_without_high_counters),
        cmocka_unit_test(an_xboard_engine_is_held_to_the_tournament_rules_on_request),
        cmocka_unit_test(boards_on_which_a_route_cannot_tell_are_skipped),
        cmocka_unit_test(each_trouble_has_its_own_message),
    };
    return RUN_TESTS(engines);
}
