/* The words of an adapter's answer to hello, and the flags that change them. */
#include "tests/support.h"

#define RUN "qiref run c.yaml --adapter "
#define ROOKS "position: 3k5/r8/9/9/9/9/9/9/1R7/4K4 w"
#define ROUND "b1b2 a8a7 b2b1 a7a8 "
#define OPENING "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"
#define STAR                                                                                       \
    "1/11/111/1111/............./............/.........../........../........./........../"        \
    ".........../............/............./4444/444/44/4"

static void write_rulings(void)
{
    write_file("c.yaml",
               "profile: tournament\ncases:\n"
               "- {id: three, " ROOKS ", history: " ROUND ROUND ", expect: {result: ongoing},\n"
               "   options: {repeats: 4}}\n"
               "- {id: limit, " ROOKS " - - 99 60, history: b1b2, expect: {result: ongoing},\n"
               "   options: {move-limit: 120}}\n");
}

TEST(set_changes_one_option_of_hello_and_keeps_the_rest)
{
    const char *run = RUN "'faulty-xiangqi --profile tournament --repeats 4 --move-limit 120 "
                          "--claim \"profile=tournament move-limit=120\"' %s";
    write_rulings();
    assert_exit(0, run, "");
    assert_says("1 passed, 0 failed, 1 skipped");
    assert_exit(0, run, "--set repeats=4");
    assert_says("2 passed, 0 failed, 0 skipped");
    assert_exit(0, run, "--profile tournament --set repeats=4");
    assert_says("1 passed, 0 failed, 1 skipped");
}

TEST(set_must_go_with_the_profile_and_the_game_of_hello)
{
    write_rulings();
    assert_exit(2, RUN "faulty-xiangqi --set repeats=4");
    assert_says("--set repeats=4 does not go with it: the option repeats needs the profile tourn");
    assert_exit(2, RUN "faulty-xiangqi --set corners=open");
    assert_says("it plays xiangqi, not checkers");
    assert_exit(2, RUN "faulty-xiangqi --set repeat=4");
    assert_says("unknown option 'repeat'");
}

TEST(a_word_without_effect_is_warned_of_once)
{
    write_file("c.yaml", "cases:\n- {id: leg, move: b0d1, expect: {effect: stay}}\n"
                         "- {id: eye, move: b0c2, expect: {effect: move}}\n");
    const char *run = RUN "'faulty-xiangqi --claim \"%s\"' -j 2";
    assert_exit(0, run, "repeat=4 move-limit=120 script=simple colour=blue red=w red=w");
    assert_says("the word 'repeat=4' is unknown, so it is ignored; was repeats=4 meant?\n"
                "qiref: warning: hello: 'move-limit=120' needs profile=tournament");
    assert_says("was script=simplified meant?\n");
    assert_says("the word 'colour=blue' is unknown, so it is ignored\n2 passed");
    assert_exit(0, run, "profile=standard profile=tournament");
    assert_says("'profile=tournament' comes after another value");
    assert_exit(0, run, "queries=legal,chek");
    assert_says("there is no query 'chek'");
    assert_exit(0, RUN "'qiref serve --profile tournament --set repeats=4'");
    assert_does_not_say("warning");
}

TEST(texts_are_sent_in_the_script_and_digits_of_the_program)
{
    write_file("c.yaml",
               "cases:\n"
               "- {id: file, history: h2e2, move: h9g7, expect: {text: {chinese: 马８进７}}}\n"
               "- {id: script, rules: [notation.script], move: h2e2,\n"
               "   expect: {text: {chinese: [炮二平五, 砲二平五], wxf: Ｃ２＝５}}}\n");
    const char *run = RUN "\"tee log | qiref serve | sed -u 's/name=qiref/%s/'\" && "
                          "grep ^read log | cut -f 5 | xargs";
    assert_exit(0, run, "");
    assert_says("\n马８进７ 炮二平五 砲二平五 Ｃ２＝５\n");
    assert_exit(0, run, "script=traditional digits=half-width");
    assert_says("\n馬8進7 炮二平五 C2=5\n");
    assert_exit(0, run, "script=simplified");
    assert_says("\n马８进７ 炮二平五 Ｃ２＝５\n");
}

TEST(only_a_validator_of_syntax_is_sent_malformed_positions)
{
    write_file("c.yaml",
               "cases:\n"
               "- {id: fine, expect: {valid: yes}}\n"
               "- {id: facing, position: 4k4/9/9/9/9/9/9/9/9/4K4 w, expect: {valid: no}}\n"
               "- {id: long, expect: {malformed: " OPENING "1 w - - 0 1}}\n");
    assert_exit(0, RUN "faulty-xiangqi");
    assert_says("Skipped 1: their positions are malformed");
    assert_exit(0, RUN "'faulty-xiangqi --valid syntax'");
    assert_says("Skipped 1: their positions are well formed but cannot occur");
    assert_exit(0, RUN "'qiref serve'");
    assert_says("3 passed");
    assert_exit(1, RUN "'faulty-xiangqi --fault syntax-long-rank --dialect red=r "
                       "--dialect letters=HE --log log'");
    assert_says("position.syntax  ");
    assert_says("RNBAKABNR1 w - - 0 1' is well formed");
    assert_exit(0, "grep 'RHEAKAEHR1 r - - 0 1' log");

    write_file("c.yaml", "cases:\n- {id: fine, expect: {malformed: " OPENING " w}}\n");
    assert_exit(2, "qiref run c.yaml");
    assert_says("c.yaml:2: '" OPENING " w' is a well-formed position");
}

TEST(other_seatings_are_turned_or_skipped)
{
    write_file("c.yaml",
               "game: checkers\ncases:\n"
               "- {id: usual, move: 6-14, expect: {effect: move}}\n"
               "- {id: other, position: " STAR " 41 1, move: 3-14, expect: {effect: move},\n"
               "   about: Over 6.}\n");
    assert_exit(0, RUN "'faulty-checkers --claim seats=14,135'");
    assert_says("2 passed, 0 failed, 0 skipped");
    assert_exit(1, RUN "'faulty-checkers --claim seats=14 --fault hop-over-enemy-only'");
    assert_says(STAR " 14 4\n");
    assert_says("117-106 is legal");
    assert_says("turned from the case's seats 41 to the program's 14. As written: Over 6.");
    assert_exit(2, RUN "'faulty-checkers --claim seats=135'");
    assert_says("Skipped 2: their seats are not among");
    assert_exit(2, RUN "'faulty-checkers --claim seats=2'");
    assert_says("such as seats=14,135");
}

int main(void)
{
    const struct CMUnitTest hello[] = {
        cmocka_unit_test(set_changes_one_option_of_hello_and_keeps_the_rest),
        cmocka_unit_test(set_must_go_with_the_profile_and_the_game_of_hello),
        cmocka_unit_test(a_word_without_effect_is_warned_of_once),
        cmocka_unit_test(texts_are_sent_in_the_script_and_digits_of_the_program),
        cmocka_unit_test(only_a_validator_of_syntax_is_sent_malformed_positions),
        cmocka_unit_test(other_seatings_are_turned_or_skipped),
    };
    return RUN_TESTS(hello);
}
