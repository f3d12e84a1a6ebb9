/* qiref report, as text. browser.sh looks at the page in a browser. */
#include "tests/support.h"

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
    assert_says("<td class=\"wrong\"><a href=\"#xiangqi-1-horse.leg\">");
    assert_says("<td class=\"right\"><a href=\"#xiangqi-1-rook.path\">");
    assert_says("<section class=\"card fault\" id=\"xiangqi-1-horse.leg\">");
    assert_says("<use href=\"#board-xiangqi\"/>");
    assert_says("<table class=\"column\">");
    assert_says("你的程序允许");
    assert_says("Your program lets");
    assert_does_not_say("board-checkers");
    assert_exit(1, "qiref report --db a.db --out - | grep 'Back to the table' | "
                   "sed \"s/.*<pre>//; s/<.pre>.*//; s/&#39;/'/g\" | sh");
    assert_says("horse.leg");
}

TEST(every_text_has_both_languages_whichever_the_page_opens_in)
{
    assert_exit(1, "qiref run --db d.db --quick " LEGLESS);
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
    assert_exit(1, "qiref run --db b.db --quick " LEGLESS);
    assert_exit(0, "qiref run --db b.db --only 'rook.line' --adapter faulty-xiangqi");
    assert_exit(0, "qiref run --db b.db --only 'hop.over' --adapter faulty-checkers");
    assert_exit(0, "qiref report --db b.db --out -");
    assert_says("#xiangqi-1-rook.line");
    assert_does_not_say("#xiangqi-2-");
    assert_says("#checkers-3-hop.over");
    assert_says("chosen cases only");

    assert_exit(0, "qiref run --db b.db --quick --adapter faulty-xiangqi");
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
    assert_does_not_say("<script");
    assert_does_not_say("<img");
    assert_does_not_say("<b>id");
}

int main(void)
{
    const struct CMUnitTest html_report[] = {
        cmocka_unit_test(a_store_without_runs_and_a_missing_flag_are_refused),
        cmocka_unit_test(a_fault_has_its_board_its_column_and_a_command_that_shows_it_again),
        cmocka_unit_test(every_text_has_both_languages_whichever_the_page_opens_in),
        cmocka_unit_test(each_program_has_its_latest_whole_run),
        cmocka_unit_test(users_text_stays_text),
    };
    return RUN_TESTS(html_report);
}
