/* The tournament profile as a user meets it. Its rulings are tested by the shipped cases. */
#include "tests/support.h"

#define TWICE(loop) loop " " loop
#define ROOK_AND_CANNON "3k5/9/c8/9/9/9/9/9/9/1R2K4 w"
#define CHASE_LOOP "b0a0 a7b7 a0b0 b7a7"
#define CHASE TWICE(CHASE_LOOP)
#define STILL_VICTIM "9/9/4bk3/4R4/4C4/9/9/9/4K4/9 w"
#define STILL_VICTIM_MOVES TWICE("e5g5 f7f8 g5e5 f8f7")
#define TOPICS "\"$SOURCE\"/cases/xiangqi/threat \"$SOURCE\"/cases/xiangqi/repetition"

static void explain(const char *position, const char *moves, const char *flags)
{
    assert_exit(0, "qiref explain '%s' %s --profile tournament %s", position, moves, flags);
}

TEST(a_chase_is_told_with_its_victim_its_attacker_and_why_it_counts)
{
    explain(ROOK_AND_CANNON, CHASE, "--lang en");
    assert_says("Black has won.");
    assert_says("Red: perpetual chase of the cannon on a7\n  Black: permitted moves\n");
    assert_says(
        "  Red b0a0  chase: the rook on a0 threatens the cannon on a7, which is unprotected\n"
        "  Black a7b7  idle\n"
        "  Red a0b0  chase: the rook on b0 threatens the cannon on b7, which is unprotected\n"
        "  Black b7a7  idle\n");
    explain(ROOK_AND_CANNON, CHASE, "--lang zh");
    assert_says("红方：长捉炮（a7）");
    assert_says("红方 车八平九　捉：车（a0）捉炮（a7），该子无根\n  黑方 炮１平２　闲\n");
}

TEST(either_side_may_be_the_chaser)
{
    explain("1r2k4/9/9/9/9/9/9/C8/9/3K5 b", TWICE("b9a9 a2b2 a9b9 b2a2"), "--lang en");
    assert_says("Red has won.");
    assert_says("Red: permitted moves\n  Black: perpetual chase of the cannon on a2\n");
}

TEST(checks_are_told)
{
    static const char position[] = "5k3/R8/9/9/9/9/9/9/9/4K4 w";
    explain(position, TWICE("a8a9 f9f8 a9a8 f8f9"), "--lang en");
    assert_says("repetition.check");
    assert_says("Red: perpetual check");
    assert_says("Red a8a9  check\n  Black f9f8  idle\n  Red a9a8  check\n");
    explain(position, TWICE("a8a9 f9f8 a9a8 f8f9"), "--lang zh");
    assert_says("红方：长将");
    assert_says("红方 车九进一　将\n");
}

TEST(an_attack_that_is_no_threat_is_told_with_its_excuse)
{
    static const struct {
        const char *position, *moves, *english, *chinese;
    } excused[] = {
        {"rr1k5/9/c8/9/9/9/9/9/9/1R2K4 w", TWICE("b0a0 a7b7 a0b0 b7a7"),
         "idle: the rook on a0 attacks the cannon on a7, but that is protected", "但该子有根"},
        {"3k5/9/r8/9/9/9/9/9/9/1R2K4 w", CHASE,
         "idle: the rook on a0 attacks the rook on a7, but that offers an exchange", "但这是邀兑"},
        {"3k5/9/c8/1P7/9/9/9/9/9/4K4 w", TWICE("b6a6 a7b7 a6b6 b7a7"),
         "the pawn on a6 attacks the cannon on a7, but generals and pawns may chase",
         "但将帅、兵卒可以长捉"},
        {"3k5/9/9/p8/9/9/9/9/9/1R3K3 w", TWICE("b0a0 d9d8 a0b0 d8d9"),
         "attacks the pawn on a6, but that has not crossed the river", "但该兵卒尚未过河"},
    };
    for (size_t i = 0; i < COUNT_OF(excused); i++) {
        explain(excused[i].position, excused[i].moves, "--lang en");
        assert_says("repetition.draw");
        assert_says(excused[i].english);
        explain(excused[i].position, excused[i].moves, "--lang zh");
        assert_says(excused[i].chinese);
    }
}

TEST(permitted_moves_that_check_or_chase_are_told_with_the_reason)
{
    static const struct {
        const char *position, *moves, *english, *chinese;
    } permitted[] = {
        {"5k3/8R/9/9/9/9/9/9/3K5/7p1 w", TWICE("i8h8 h0g0 h8i8 g0h0"),
         "h8i8 neither checks nor makes a new threat", "既不是将"},
        {"R1n6/9/5k3/9/9/9/9/9/4K4/9 w", TWICE("a9a7 f7f8 a7a9 f8f7"),
         "a9a7 is a check with no new threat", "将、捉交替"},
        {"3k5/7R1/9/8c/9/9/9/4K4/9/8p w", TWICE("h8i8 i0h0 i8h8 h0i0"),
         "they chase different pieces", "分捉不同的棋子"},
        {"3k5/9/c8/9/9/9/9/9/R8/1R2K4 w", TWICE("b0b7 d9d8 b7b0 d8d9"),
         "the threat to the cannon on a7 already stood before b7b0", "不算新的捉"},
        {"9/9/5k3/9/9/9/6p2/6R2/4K3r/9 w", TWICE("e1e2 i1i2 e2e1 i2i1"),
         "no chase in a repetition that has a check", "循环中有将"},
        {STILL_VICTIM, STILL_VICTIM_MOVES, "no one piece makes them all", "不是由同一枚棋子捉到底"},
    };
    for (size_t i = 0; i < COUNT_OF(permitted); i++) {
        explain(permitted[i].position, permitted[i].moves, "--lang en");
        assert_says("moves are permitted: ");
        assert_says(permitted[i].english);
        explain(permitted[i].position, permitted[i].moves, "--lang zh");
        assert_says(permitted[i].chinese);
    }
}

TEST(the_option_that_decides_a_ruling_is_told)
{
    explain(ROOK_AND_CANNON, CHASE, "--lang en --set repetition=check");
    assert_says("The game is drawn.");
    assert_says("Red: perpetual chase of the cannon on a7");
    assert_says("Under repetition=check, only perpetual check is forbidden.");
    explain("5k3/R8/9/9/9/9/9/9/9/4K4 w", "a8a9 f9f8 a9a8 f8f9 a8a9",
            "--lang en --set checks-in-a-row=3");
    assert_says("Black has won.");
    assert_says("Red has repeated a position with at least 3 checks in a row");
}

TEST(a_disputed_ruling_is_told_and_fails_no_program)
{
    explain(STILL_VICTIM, STILL_VICTIM_MOVES, "--lang en");
    assert_says(
        "Disputed: engines disagree on how chases rank. Where all new threats count alike, Black wins.");
    explain("9/9/C3k4/r8/9/r8/R8/9/C4K3/9 w", TWICE("a3i3 a4i4 i3a3 i4a4"), "--lang en");
    assert_says("A direct chase is worse than an indirect one.");
    assert_says("count alike, this is a draw.");
    explain("3k5/9/1n4RR1/9/9/9/9/9/9/4K4 w", TWICE("g7g9 d9d8 g9g7 d8d9"), "--lang en");
    assert_says("Black has won.");
    assert_says("Disputed: engines disagree on a chase in a repetition that has a check.");
    explain(ROOK_AND_CANNON, CHASE, "--lang en");
    assert_does_not_say("Disputed");

    write_file("c.yaml",
               "profile: tournament\ncases:\n- {id: start, expect: {check: no}}\n"
               "- {id: still, position: " STILL_VICTIM ", history: " STILL_VICTIM_MOVES ",\n"
               "   expect: {result: draw}}\n");
    write_file("other.sh",
               "qiref serve --profile tournament | sed -u 's/draw repetition.*/black/'\n");
    assert_exit(0, "qiref run c.yaml --lang en --adapter 'sh other.sh'");
    assert_says("Skipped 1: their verdict turns on the ranking of chases");
    assert_exit(0, "qiref run c.yaml --lang en");
    assert_says("2 passed");
}

TEST(a_ruling_leaves_the_legal_moves_and_perft_alone)
{
    write_file("asked", "moves\t" ROOK_AND_CANNON "\t" CHASE "\n"
                        "perft\t" ROOK_AND_CANNON "\t" CHASE "\t3\n"
                        "perft\t3k5/9/9/9/9/9/9/9/9/4K4 w - - 120 90\t-\t5\n");
    assert_exit(0, "qiref serve <asked >standard && qiref serve --profile tournament <asked | "
                   "cmp - standard && cat standard");
    assert_says("b0a0");
    assert_does_not_say("@= 0\n");
    assert_does_not_say("@?");
}

TEST(options_are_checked_and_heeded)
{
    static const char *const refused[][2] = {
        {"--profile tournament --set repeats=1", "repeats takes a number from 2 to 100"},
        {"--profile tournament --set move-limit=0", "move-limit takes a number from 1"},
        {"--profile tournament --set checks-counted=ten", "checks-counted takes a number from 0"},
        {"--set repeats=3", "needs the profile tournament"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_exit(2, "qiref explain start --lang en %s", refused[i][0]);
        assert_says(refused[i][1]);
    }
    explain(ROOK_AND_CANNON, CHASE_LOOP, "--lang en --set repeats=2");
    assert_says("Black has won.");
    explain(ROOK_AND_CANNON, CHASE, "--lang en --set repeats=4");
    assert_does_not_say("repetition.");
}

TEST(an_adapter_without_history_is_not_asked_for_a_ruling)
{
    write_file("c.yaml", "profile: tournament\ncases:\n"
                         "- {id: chase, position: " ROOK_AND_CANNON ", history: " CHASE ",\n"
                         "   expect: {result: black}}\n"
                         "- {id: limit, position: " ROOK_AND_CANNON " - - 99 60, history: b0b1,\n"
                         "   expect: {result: draw}}\n");
    write_file("forgetful.sh",
               "qiref serve --profile tournament | sed -u 's/ history=.*attempts=yes//'\n");
    assert_exit(0, "qiref run c.yaml --lang en --adapter 'sh forgetful.sh'");
    assert_says("1 passed, 0 failed, 1 skipped");
    assert_says("history=yes");
    assert_exit(0, "qiref run " TOPICS " --adapter 'sh forgetful.sh'");
}

TEST(a_program_that_draws_every_repetition_is_diagnosed)
{
    write_file("drawing.sh", "qiref serve --profile tournament | "
                             "sed -u -E 's/(red|black) repetition.*/draw/'\n");
    assert_exit(1, "qiref run " TOPICS " --format json --adapter 'sh drawing.sh'");
    const json_t *causes = json_object_get(output_json(), "diagnosis");
    assert_int_equal(json_array_size(causes), 1);
    assert_string_equal(member(json_array_get(causes, 0), "kind"), "option");
    assert_true(starts_with(member(json_array_get(causes, 0), "rule"), "repetition.ch"));
    assert_says("answer hello with profile=tournament repetition=draw\"");
}

TEST(a_program_without_rulings_skips_the_cases_that_end_in_one)
{
    write_file(
        "draw.yaml",
        "profile: tournament\ncases:\n- {id: start, expect: {check: no}}\n"
        "- {id: draw, history: a0a1 a9a8 a1a0 a8a9 a0a1 a9a8 a1a0, move: a8a9, expect: {effect: move, result: draw}}\n");
    assert_exit(0, "qiref run draw.yaml --adapter 'qiref serve'");
    assert_says("1 passed, 0 failed, 1 skipped");
}

int main(void)
{
    const struct CMUnitTest tournament[] = {
        cmocka_unit_test(a_program_without_rulings_skips_the_cases_that_end_in_one),
        cmocka_unit_test(a_chase_is_told_with_its_victim_its_attacker_and_why_it_counts),
        cmocka_unit_test(either_side_may_be_the_chaser),
        cmocka_unit_test(checks_are_told),
        cmocka_unit_test(an_attack_that_is_no_threat_is_told_with_its_excuse),
        cmocka_unit_test(permitted_moves_that_check_or_chase_are_told_with_the_reason),
        cmocka_unit_test(the_option_that_decides_a_ruling_is_told),
        cmocka_unit_test(a_disputed_ruling_is_told_and_fails_no_program),
        cmocka_unit_test(a_ruling_leaves_the_legal_moves_and_perft_alone),
        cmocka_unit_test(options_are_checked_and_heeded),
        cmocka_unit_test(an_adapter_without_history_is_not_asked_for_a_ruling),
        cmocka_unit_test(a_program_that_draws_every_repetition_is_diagnosed),
    };
    return RUN_TESTS(tournament);
}
