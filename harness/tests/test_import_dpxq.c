/* Importing what dpxq.com gives: DhtmlXQ, its pages and its text. */
#include "tests/import_samples.h"

TEST(dhtmlxq_is_read)
{
#define FIELD(name, value) "[DhtmlXQ_" name "]" value "[/DhtmlXQ_" name "]<br>\n"
#define LIST FIELD("movelist", "7747706279678070")
#define GENERALS                                                                                   \
    "99999999499999999999999999999999"                                                             \
    "99999999309999999999999999999999"
    static const Sample samples[] = {
        {"<html><p>[DhtmlXQ]" FIELD("red", "&#21608;&amp;") FIELD("binit", "")
             LIST FIELD("move_0_2_1", "1022") FIELD("result", "红胜") "[/DhtmlXQ]",
         "<周&> " FOUR " =red\n"},
        {"[DhtmlXQ_red]A[/DhtmlXQ_rde][DhtmlXQ_black]B[DhtmlXQ_black]<br>\n"
         "[DhtmlXQ_movelist]77477062\n79678070<br>",
         "<A> <B> " FOUR "\n"},
        {FIELD("red", "A") LIST FIELD("red", "B") FIELD("movelist", "2625"),
         "<A> " FOUR "\n<B> c3c4\n"},
        {FIELD("binit", GENERALS) FIELD("movelist", "30314948"), "d9d8 e0e1\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
    static const Sample flawed[] = {
        {FIELD("binit", "0919") LIST, ""},
        {FIELD("movelist", "774770"),
         "h2e2 !ply 2: movelist does not have four digits for this move\n"},
    };
    check_samples(flawed, COUNT_OF(flawed), 1);
}

TEST(a_page_may_have_its_moves_in_a_script)
{
#define BLOCK(red)                                                                                 \
    "<div>[DhtmlXQ]<br>\n" FIELD("red", red) FIELD("movelist", "") "[/DhtmlXQ]</div>\n"
#define SCRIPT(value) "<script>var DhtmlXQ_movelist = '" value "';</script>\n"
#define LINE "[0_1_0]7747706279678070[/0_1_0]"
    check_file("dpxq-page-1.html", "<seg> " FOUR " =red\n");
    assert_says("left out variations in 1 of its games");
    check_file("dpxq-page-2.html", "<ending> e0e1 d9d8 =red\n");
    static const Sample samples[] = {
        {SCRIPT(LINE) BLOCK("A"), "<A> " FOUR "\n"},
        {BLOCK("A") SCRIPT("[0_2_1]1022[/0_2_1]" LINE), "<A> " FOUR "\n"},
        {BLOCK("A") SCRIPT(LINE) BLOCK("B") SCRIPT("2625"), "<A> " FOUR "\n<B> c3c4\n"},
        {SCRIPT(LINE) BLOCK("A") SCRIPT("2625") BLOCK("B"), "<A> " FOUR "\n<B> c3c4\n"},
        {"<p>[DhtmlXQ]" LIST "[/DhtmlXQ]<script>DhtmlXQ_movelist=\"" LINE "\"", FOUR "\n"},
        {FIELD("fen", "3k5/9/9/9/9/9/9/9/9/4K4 b") FIELD("movelist", "3031"), "d9d8\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
    static const ReportedSample reported[] = {
        {BLOCK("A"), "", "a.txt:2: game 1 is left out: it has neither moves nor a position."},
        {FIELD("binit", GENERALS), "\n", "a.txt:1: warning: found a position but no moves"},
        {"<p>" LIST SCRIPT("[0_1_0]2625[/0_1_0]"), FOUR "\n",
         "a.txt:2: warning: these moves differ"},
        {OTHER_LIST LIST, FOUR "\n", "a.txt:1: warning: moves outside DhtmlXQ's fields"},
    };
    check_reported(reported, COUNT_OF(reported), 1);
}

TEST(the_text_is_read_with_its_headings)
{
#define HEADINGS(result)                                                                                                     \
    "标题: 甲 对 乙\n分类: 大师\n布局: C70 中炮进三兵对屏风马\n红方: 北京 甲\n黑方: 上海 乙\n" \
    "结果: " result "\n地点: \n红方姓名: 甲\n黑方姓名: \n浏览次数: 1234\n\n"
#define FOOT "\n棋谱由 http://www.dpxq.com/ 生成\n"
#define PLAYERS "<甲> <上海 乙> "
    check_file("dpxq-text.txt", "<张三> <李四> " FOUR " =black\n");
    check_export("[Event \"周末赛\"]\n[Date \"2026.01.02\"]");
    assert_says("[RedTeam \"甲队\"]");
    static const Sample samples[] = {
        {HEADINGS("和棋") CHINESE FOOT HEADINGS("未知") OTHER_LIST FOOT OTHER_PGN,
         PLAYERS FOUR " =draw\n" PLAYERS OTHER "\n" OTHER "\n"},
        {HEADINGS("红方胜") "【主变: 红胜】\n" CHINESE "【1变: 接主变】\n2. 兵七进一\n",
         PLAYERS FOUR " =red\n"},
        {HEADINGS("") "开始局面: 3k5/9/9/9/9/9/9/9/R8/4K4 w\n着法:\n1.车九平八", PLAYERS "a1b1\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
    static const ReportedSample reported[] = {
        {HEADINGS("和棋") FOOT, "", "it has neither moves nor a position"},
        {HEADINGS("和棋") CHINESE "红胜", PLAYERS FOUR " =draw\n",
         "a.txt:14: warning: the result '1-0' disagrees"},
    };
    check_reported(reported, COUNT_OF(reported), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dhtmlxq_is_read),
        cmocka_unit_test(a_page_may_have_its_moves_in_a_script),
        cmocka_unit_test(the_text_is_read_with_its_headings),
    };
    return RUN_TESTS(tests);
}
