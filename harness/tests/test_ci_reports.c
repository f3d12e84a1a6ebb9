/* What a program's own CI uses: formats, jobs, shards and known failures. */
#include "base/pattern_set.h"
#include "base/random.h"
#include "tests/support.h"

#include <fnmatch.h>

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

TEST(junit_has_only_what_jenkins_allows)
{
    const char *validate = "xmllint --noout --schema \"$SOURCE/harness/tests/samples/junit.xsd\"";
    write_hostile_cases();
    write_file("stale.txt", "gone\n");
    assert_exit(1, "qiref run c.yaml --format junit --known-failures stale.txt >report.xml");
    assert_exit(0, "%s report.xml && xmllint --xpath 'string(//failure)' report.xml", validate);
    assert_says("c.yaml:2");
    assert_exit(0, HORSE FAULTY "--format junit --lang zh | %s -", validate);
    assert_exit(3, "sed 's/<testcase /&line=\"2\" /' report.xml | %s -", validate);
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

static const char *random_text(Random *random, Arena *arena, const char *const *parts, size_t count)
{
    const char *text = "";
    for (int length = random_below(random, 7); length > 0; length--)
        text = arena_format(arena, "%s%s", text, parts[random_below(random, (int)count)]);
    return text;
}

TEST(a_set_of_globs_matches_as_fnmatch_does)
{
    /* Names are made of the first few. */
    static const char *const parts[] = {
        "a",    "b",    "a",     "1",    "-",           "]",         "[",       "\\",
        "马",   "*",    "*",     "*",    "?",           "!",         "^",       "[ab]",
        "[!a]", "[^1]", "[a-b]", "[]a]", "[[:digit:]]", "[:alpha:]", "[[.a.]]", "\\*"};
    Random random = {1};
    int matches = 0;
    for (int round = 0; round < 300; round++) {
        Arena arena = {0};
        PatternSet set = {0};
        for (int i = 0; i < 60; i++)
            pattern_set_add(&set, random_text(&random, &arena, parts, COUNT_OF(parts)), i);
        pattern_set_index(&set);
        for (int i = 0; i < 40; i++) {
            const char *name = random_text(&random, &arena, parts, 10);
            const Pattern *found = pattern_set_match(&set, name);
            bool has_any = false;
            for (Pattern *pattern = set.patterns; pattern != set.patterns + set.count; pattern++) {
                if (pattern->has_matched !=
                    (fnmatch(pattern->text, name, 0) == 0 || is_same(pattern->text, name)))
                    fail_msg("'%s' against '%s'", pattern->text, name);
                has_any |= pattern->has_matched && pattern == found;
                matches += pattern->has_matched;
                assert_true(found != NULL || !pattern->has_matched);
                pattern->has_matched = false;
            }
            assert_true(has_any == (found != NULL));
        }
        pattern_set_free(&set);
        arena_free(&arena);
    }
    assert_between(matches, 10000, 100000);
}

int main(void)
{
    const struct CMUnitTest ci_reports[] = {
        cmocka_unit_test(junit_is_well_formed_whatever_the_names),
        cmocka_unit_test(junit_has_only_what_jenkins_allows),
        cmocka_unit_test(a_set_of_globs_matches_as_fnmatch_does),
        cmocka_unit_test(tap_has_a_plan_and_a_line_for_each_case),
        cmocka_unit_test(jobs_change_nothing_and_shards_add_up),
        cmocka_unit_test(known_failures_must_fail_and_must_exist),
    };
    return RUN_TESTS(ci_reports);
}
