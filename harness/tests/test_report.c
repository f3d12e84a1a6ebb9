/* qiref report, as text. browser.sh looks at the page in a browser. */
#include "tests/support.h"

#define SHIPPED "\"$SOURCE\"/cases/"
#define LEGLESS "--adapter 'faulty-xiangqi --fault horse-ignores-leg'"

TEST(a_store_without_runs_and_a_missing_flag_are_refused)
{
    assert_exit(2, "qiref report --out page.html --db none.db");
    assert_says("no run yet");
    assert_exit(2, "qiref report --out page.html --db none.db --lang zh");
    assert_says("数据库中还没有运行记录");
    assert_exit(0, "test ! -e page.html && test ! -e none.db");
    assert_exit(2, "qiref report");
    assert_says("--out FILE");
}

TEST(a_fault_has_its_board_its_column_and_a_command_that_shows_it_again)
{
    assert_exit(1, "qiref run --db a.db --quick " LEGLESS);
    assert_exit(0, "qiref report --db a.db --out -");
    assert_says("<td class=\"wrong\"><a href=\"#xiangqi-1-horse.leg\" id=");
    assert_says("<td class=\"partly\"><a href=\"#xiangqi-1-rook.path\" id=");
    assert_says("<section class=\"card fault\" id=\"xiangqi-1-horse.leg\"");
    assert_says("<use href=\"#board-xiangqi\"/>");
    assert_says("<table class=\"column\">");
    assert_says("你的程序允许");
    assert_says("Your program lets");
    assert_does_not_say("board-checkers");
    assert_exit(1, "qiref report --db a.db --out - | grep 'Back to the table' | "
                   "sed \"s/.*<pre>//; s/<.pre>.*//; s/&#39;/'/g\" | sh");
    assert_says("horse.leg");
    assert_says("--quick");
}

TEST(every_text_has_both_languages_whichever_the_page_opens_in)
{
    assert_exit(1, "qiref run --db d.db " SHIPPED "xiangqi/horse/horse.csv " LEGLESS);
    assert_exit(0, "for lang in en zh; do qiref report --db d.db --out - --lang $lang | "
                   "sed -n '/<main>/,$p' >$lang.html; done; cmp en.html zh.html && cat zh.html");
    assert_says("<span lang=\"en\">Run again</span><span lang=\"zh\">重跑</span>");

    /* Only keys with their values, in <code>, are the same in both. */
    assert_exit(1,
                "sed 's|<code><span[^>]*>[^<]*</span><span[^>]*>[^<]*</span></code>||g' zh.html | "
                "LC_ALL=C grep -o '<span lang=\"zh\">[ -;=-~][ -;=-~]*</span>'");
}

TEST(each_program_has_its_latest_whole_run)
{
    write_file("mine", "exec faulty-xiangqi --fault horse-ignores-leg\n");
    assert_exit(1, "qiref run --db b.db --quick --adapter 'sh mine'");
    write_file("mine", "exec faulty-xiangqi\n");
    assert_exit(0, "qiref run --db b.db --only 'rook.line' --adapter 'sh mine'");
    assert_exit(0, "qiref run --db b.db --only 'hop.over' --adapter faulty-checkers");
    assert_exit(0, "qiref report --db b.db --out -");
    assert_says("#xiangqi-1-rook.line");
    assert_does_not_say("#xiangqi-2-");
    assert_says("#checkers-3-hop.over");
    assert_says("chosen cases only");

    assert_exit(0, "qiref run --db b.db --quick --adapter 'sh mine'");
    assert_exit(0, "qiref report --db b.db --out -");
    assert_says("#xiangqi-4-horse.leg");
    assert_does_not_say("card fault");
}

TEST(users_text_stays_text)
{
    write_file(
        "a.yaml",
        "cases:\n- {id: '<b>id', about: '\"><img src=x>', move: b0d1, expect: {effect: move}}\n");
    assert_exit(
        1, "qiref run --db c.db a.yaml --adapter \"qiref serve | sed -u 's/=qiref/=<script>/'\"");
    assert_exit(0, "qiref report --db c.db --out - --lang zh");
    assert_says("&#60;script&#62;");
    assert_says("&#60;img src=x&#62;");
    assert_says("id=\"zh\" checked");
    assert_does_not_say("<img");
    assert_does_not_say("<b>id");
    assert_exit(0, "qiref report --db c.db --out - | grep -o '<script'");
    assert_string_equal(output(), "<script\n");
}

/* The visible English text of the table rows that match, with | before each cell. */
static void show_rows(const char *store, const char *pattern)
{
    assert_exit(0,
                "qiref report --db %s --out - | sed 's/<tbody>/\\n/; s/<td class=\"text\">.*//' | "
                "grep '<tr' | sed 's|<span lang=\"zh\">[^<]*||g; s/<t[dh][ >]/|&/g; "
                "s/<small/ &/g; s/<[^>]*>//g' | grep -e '%s'",
                store, pattern);
}

#define CASES                                                                                      \
    "cases:\n"                                                                                     \
    "- {id: leg, rules: [horse.leg], move: b0d1, expect: {effect: stay}}\n"                        \
    "- {id: hop, rules: [horse.leg], move: b0c2, expect: {effect: move}}\n"                        \
    "- {id: leg2, rules: [horse.step], move: h0f1, expect: {effect: stay}}\n"                      \
    "- {id: pawn, rules: [rook.line], move: a3a5, expect: {effect: stay}}\n"                       \
    "- {id: bare, move: a0a1, expect: {effect: move}}\n"

TEST(programs_of_one_name_have_a_column_each_and_the_worst_is_first)
{
    write_file("e.yaml", CASES);
    assert_exit(0, "qiref run --db e.db e.yaml --adapter faulty-xiangqi");
    assert_exit(1, "qiref run --db e.db e.yaml " LEGLESS);
    assert_exit(0, "qiref run --db e.db e.yaml --adapter faulty-xiangqi");
    show_rows("e.db", "");
    assert_says("--fault horse-ignores-leg #2 standard chosen cases only|"
                "faulty-xiangqi faulty-xiangqi #3 standard");
    assert_says("|All cases|✗ 3/5 2 failed|✓ 5/5\n"
                "|horse.leg|✗ 1/2 1 failed|✓ 2/2\n"
                "|horse.step|△ 0/1 1 failed|✓ 1/1\n"
                "|rook.line|✓ 1/1|✓ 1/1\n"
                "|?|✓ 1/1|✓ 1/1\n");
}

TEST(known_failures_and_cases_left_out_are_no_full_pass)
{
    write_file("f.yaml", CASES);
    write_file("f.known", "leg*\n");
    assert_exit(0, "qiref run --db f.db f.yaml --known-failures f.known " LEGLESS);
    assert_exit(0, "qiref run --db f.db f.yaml --only hop --adapter faulty-xiangqi");
    show_rows("f.db", "");
    assert_says("|All cases|◆ 3/5 2 known|◐ 1/5\n|horse.step|◆ 0/1 1 known|\n"
                "|horse.leg|◆ 1/2 1 known|◐ 1/2\n");
}

TEST(each_game_is_counted_by_itself)
{
    write_file("g.yaml", CASES);
    write_file("hop.yaml", "cases:\n- {id: c, game: checkers, expect: {result: ongoing}}\n");
    assert_exit(0, "qiref run --db g.db g.yaml hop.yaml");
    show_rows("g.db", "All cases");
    assert_string_equal(output(), "|All cases|✓ 5/5\n|All cases|✓ 1/1\n");
    assert_exit(0, "qiref report --db g.db --out -");
    assert_says("5 passed, 0 failed");
    assert_does_not_say("6 passed");
}

TEST(a_cell_names_only_its_own_causes_and_its_command_has_the_runs_paths_and_flags)
{
    write_file("h.yaml", CASES);
    assert_exit(1, "qiref run --db h.db h.yaml --timeout 7 --profile standard "
                   "--adapter 'faulty-xiangqi --fault horse-ignores-leg --fault pawn-double-step'");
    assert_exit(0, "qiref report --db h.db --out - | grep 'id=\"xiangqi-1-horse.step' | tee card");
    assert_says("<code>horse.leg</code> (1)");
    assert_does_not_say("#xiangqi-1-pawn");
    assert_says("--timeout 7 --profile standard h.yaml --only horse.step");
    assert_exit(1, "sed \"s/.*<pre>//; s/<.pre>.*//; s/&#39;/'/g\" card | sh");
    assert_says("0 passed, 1 failed");
}

/* Runs the command of each card, which must blame the card's rule. Returns how many needed more
 * than their example. */
static int assert_cards_reproduce(const char *flags)
{
    assert_exit(1, "rm -f i.db; qiref run --db i.db %s", flags);
    assert_exit(
        0,
        "qiref report --db i.db --out - | tr -d '\\n' | sed 's/<section/\\n/g' | "
        "sed -n \"/card fault/{s/[^>]*><h3><code>//; s/<.code>.*<pre>/ /; s/<.pre>.*//; "
        "s/&#39;/'/g; p}\" | grep -v '^ ' >cards; test -s cards && while read -r rule command; do "
        "sh -c \"$command --format json\" </dev/null | "
        "grep -q \"\\\"kind\\\": \\\"rule\\\", \\\"rule\\\": \\\"$rule\\\"\" || "
        "{ echo \"not $rule: $command\"; exit 1; }; done <cards");
    return shell("exit $(grep -c -e '--only.*--only' cards)");
}

TEST(a_cards_command_finds_the_same_rule)
{
    assert_int_equal(
        assert_cards_reproduce(
            SHIPPED
            "xiangqi/horse/horse.csv --adapter 'faulty-xiangqi --fault horse-leg-diagonal'"),
        0);
    assert_cards_reproduce("--only hop.over --adapter 'faulty-checkers --fault hop-over-own-only'");
    /* One refused move cannot tell the river from the step. */
    assert_int_equal(
        assert_cards_reproduce(
            SHIPPED
            "xiangqi/elephant --adapter 'faulty-xiangqi --queries legal "
            "--fault elephant-misses-edge --fault red-elephant-avoids-bank --fault elephant-eye-mirrored'"),
        1);
    assert_exit(0, "cut -d ' ' -f 1 cards | sort");
    assert_string_equal(output(), "elephant.eye\nelephant.river\nelephant.step\n");
}

TEST(an_unstable_program_is_run_again_whole)
{
    assert_exit(
        1,
        "qiref run --db j.db --only 'rook.*' --shard 1/9 --adapter 'faulty-xiangqi --fault board-shared'");
    assert_exit(0, "qiref report --db j.db --out - | grep 'Back to the table' | "
                   "sed \"s/.*<pre>//; s/<.pre>.*//; s/&#39;/'/g\" | head -n 1 | tee command");
    assert_says("--only 'rook.*' --shard 1/9\n");
    assert_exit(1, "sh command");
    assert_says("unstable");
}

TEST(a_store_of_release_0_1_0_claims_no_share_that_it_does_not_know)
{
    assert_exit(0, "cp \"$SOURCE\"/harness/tests/release/store.db old.db");
    show_rows("old.db", "");
    assert_says("/?");
    assert_does_not_say("✓");
}

int main(void)
{
    const struct CMUnitTest html_report[] = {
        cmocka_unit_test(a_store_without_runs_and_a_missing_flag_are_refused),
        cmocka_unit_test(a_fault_has_its_board_its_column_and_a_command_that_shows_it_again),
        cmocka_unit_test(every_text_has_both_languages_whichever_the_page_opens_in),
        cmocka_unit_test(each_program_has_its_latest_whole_run),
        cmocka_unit_test(users_text_stays_text),
        cmocka_unit_test(programs_of_one_name_have_a_column_each_and_the_worst_is_first),
        cmocka_unit_test(known_failures_and_cases_left_out_are_no_full_pass),
        cmocka_unit_test(each_game_is_counted_by_itself),
        cmocka_unit_test(
            a_cell_names_only_its_own_causes_and_its_command_has_the_runs_paths_and_flags),
        cmocka_unit_test(a_cards_command_finds_the_same_rule),
        cmocka_unit_test(an_unstable_program_is_run_again_whole),
        cmocka_unit_test(a_store_of_release_0_1_0_claims_no_share_that_it_does_not_know),
    };
    return RUN_TESTS(html_report);
}
