/* What a program's own CI uses: formats, jobs, shards and known failures. */
#include "tests/support.h"

#define HORSE "qiref run \"$SOURCE/cases/xiangqi/horse/horse.csv\" "
#define FAULTY "--adapter 'faulty-xiangqi --fault horse-ignores-leg' "

static void write_hostile_cases(void)
{
    write_file("c.yaml",
               "cases:\n"
               "- {id: '<a> & \"b\" # SKIP [*]', about: \"]]>\\e\\nok 9\", expect: {check: yes}}\n"
               "- {id: b, expect: {check: no}}\n"
               "- {id: c, expect: {perft: {5: 133312995}}}\n");
}

TEST(junit_is_well_formed_whatever_the_names)
{
    write_hostile_cases();
    assert_exit(1, "qiref run c.yaml --format junit --color always >report.xml");
    assert_exit(0,
                "xmllint --xpath 'concat(//testsuite/@tests, count(//failure), count(//skipped), "
                "//testcase[failure]/@name)' report.xml");
    assert_string_equal(output(), "311<a> & \"b\" # SKIP [*]\n");
}

TEST(tap_has_a_plan_and_a_line_for_each_case)
{
    write_hostile_cases();
    assert_exit(0, "qiref run c.yaml --format tap | grep -v '^#'");
    assert_string_equal(output(),
                        "TAP version 13\n1..3\nnot ok 1 - <a> & \"b\" \\# SKIP [*]\nok 2 - b\n"
                        "ok 3 - c # SKIP large perft counts; --deep runs them\n");
}

TEST(jobs_change_nothing_and_shards_add_up)
{
    const char *run = "qiref run \"$SOURCE/cases/xiangqi/horse\" " FAULTY "--format tap";
    assert_exit(0, "%s >one; %s -j 3 | cmp - one", run, run);
    assert_exit(0,
                "ids() { sed -n 's/ok [0-9]* -//p' | sort; }; ids <one >whole; "
                "for i in 1 2 3; do %s --shard $i/3; done | ids | cmp - whole",
                run);
    assert_exit(2, "%s --shard 0/3", run);
}

TEST(known_failures_must_fail_and_must_exist)
{
    assert_exit(1, HORSE FAULTY "--write-known-failures known.txt");
    assert_exit(2, HORSE FAULTY "--write-known-failures known.txt");
    assert_exit(0, HORSE FAULTY "--known-failures known.txt");
    assert_says("Skipped 1: known failures.\n");
    assert_exit(0, HORSE FAULTY "--known-failures known.txt --only horse-2");
    assert_exit(1, HORSE "--known-failures known.txt");
    assert_says("known.txt:3: horse-3 is listed as a known failure, but passes");

    assert_exit(
        0,
        "printf '# 蹩马腿\\r\\n\\r\\n  h*-[3]  # legs\\r\\n' | iconv -f UTF-8 -t GBK >known.txt; " HORSE
            FAULTY "--known-failures known.txt");
    assert_exit(1, "echo 'rook-*' >>known.txt; " HORSE FAULTY
                   "--known-failures known.txt --format tap");
    assert_says("not ok 8 - known failures\n# known.txt:4: 'rook-*' matches no case");

    write_hostile_cases();
    assert_exit(0, "qiref run c.yaml --write-known-failures odd.txt; "
                   "qiref run c.yaml --known-failures odd.txt");
}

int main(void)
{
    const struct CMUnitTest ci_reports[] = {
        cmocka_unit_test(junit_is_well_formed_whatever_the_names),
        cmocka_unit_test(tap_has_a_plan_and_a_line_for_each_case),
        cmocka_unit_test(jobs_change_nothing_and_shards_add_up),
        cmocka_unit_test(known_failures_must_fail_and_must_exist),
    };
    return RUN_TESTS(ci_reports);
}
