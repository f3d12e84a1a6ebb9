/* What users made with release 0.1.0 must go on working. release/README.md lists the files. */
#include "store/failures.h"
#include "tests/support.h"

#define RELEASE "\"$SOURCE\"/harness/tests/release"

/* Whether `now` is the array `then`, but for members that its objects have gained. */
static bool has_kept(json_t *then, json_t *now)
{
    bool is_kept = json_array_size(then) == json_array_size(now);
    for (size_t i = 0; is_kept && i < json_array_size(then); i++) {
        json_t *item = json_deep_copy(json_array_get(now, i));
        json_object_update(item, json_array_get(then, i));
        is_kept = json_equal(item, json_array_get(now, i));
        json_decref(item);
    }
    return is_kept;
}

static void assert_lists_as_before(const char *command, const char *file)
{
    json_t *then = json_load_file(file, 0, NULL);
    assert_between(json_array_size(then), 3, 5);
    assert_exit(0, "qiref %s --db store.db --format json", command);
    if (!has_kept(then, output_json()))
        fail_msg("This lacks something that is in %s:\n%s", file, output());
    json_decref(then);
}

static void assert_stored_failure(int64_t run, size_t count, const char *id, const char *rule)
{
    Problem problem;
    StoredFailures failures;
    Store *store = store_open("store.db", STORE_READ, &problem);
    assert_non_null(store);
    assert_true(store_read_failures(store, run, &failures, &problem));
    assert_int_equal(failures.count, count);
    assert_string_equal(failures.items[0].case_id, id);
    assert_string_equal(failures.items[0].rule, rule);
    stored_failures_free(&failures);
    store_close(store);
}

TEST(its_runs_are_listed_compared_and_reported)
{
    assert_exit(0, "cp " RELEASE "/* .");
    assert_lists_as_before("runs", "runs.json");
    assert_exit(0, "qiref runs --db store.db 3 5 --format json");
    json_t *fixed = json_object_get(output_json(), "newly_fixed");
    assert_string_equal(member(json_array_get(fixed, 0), "id"), "horse-3");
    assert_exit(0, "qiref report --db store.db --out report.html && cat report.html");
    assert_says("hop.csv --only hop-3");
    assert_says("cases.yaml --only leg");
    assert_stored_failure(2, 3, "leg", "horse.leg");
    assert_stored_failure(4, 3, "hop-3", "hop.adjacent");
}

TEST(its_games_are_listed_exported_and_known_again)
{
    assert_exit(0, "cp " RELEASE "/* .");
    assert_lists_as_before("games", "games.json");
    assert_exit(0, "qiref export --db store.db all | diff games.pgn -");
    assert_exit(0, "qiref export --db store.db all --format yaml | qiref run -");
    assert_says("3 passed, 0 failed, 0 skipped");
    assert_exit(1, "qiref import --db store.db imported.pgn");
    assert_says("0 imported, 3 already stored");
}

TEST(its_cases_and_table_pass_and_its_store_takes_the_run)
{
    assert_exit(0, "cp " RELEASE "/* . && qiref run --db store.db cases.yaml table.csv");
    assert_says("11 passed, 0 failed, 0 skipped");
    assert_exit(0, "qiref runs --db store.db 2 6 --format json");
    assert_int_equal(json_array_size(json_object_get(output_json(), "newly_fixed")), 3);
}

TEST(its_adapter_fails_only_as_its_list_knows)
{
    const char *run = "qiref run cases.yaml table.csv --adapter '\"$PYTHON\" adapter.py' %s";
    assert_exit(0, "cp " RELEASE "/* .");
    assert_exit(1, run, "");
    assert_says("4 passed, 3 failed, 4 skipped");
    assert_exit(0, run, "--known-failures known.txt");
    assert_says("4 passed, 0 failed, 7 skipped");
}

/* The other graphs are today's. A part of the exhaustive set is the quickest thing to generate. */
TEST(its_graph_gives_cases_that_pass)
{
    assert_exit(0, "mkdir tree && cp -R \"$SOURCE\"/cases/xiangqi tree && "
                   "cp " RELEASE "/graph.yaml tree/xiangqi/horse && PYTHONPATH=\"$SOURCE\" "
                   "\"$PYTHON\" -m generators --cases tree --exhaustive --shard 1/50 >made.yaml");
    assert_exit(0, "qiref run made.yaml --only horse.leg");
    assert_says(" passed, 0 failed, 0 skipped");
}

TEST(no_command_or_flag_has_gone)
{
    assert_exit(0, "while read -r command flags; do qiref $command --help >help || exit; "
                   "for flag in $flags; do grep -q -e \"^ *$flag \" help || "
                   "echo gone: $command $flag; done; done <" RELEASE "/commands.txt");
    assert_string_equal(output(), "");
    assert_exit(0, "qiref --version && qiref perft start 1 -j 2");
}

/* A table's example has its column's number for an id, so a new column must not shift the others.
 */
TEST(no_column_has_become_another)
{
    assert_exit(0, "qiref list | cut -f 1,2 | sort | comm -23 " RELEASE "/columns.txt -");
    assert_string_equal(output(), "");
}

TEST(no_case_or_rule_id_has_gone)
{
    assert_exit(0, "gzip -dc " RELEASE "/case-ids.gz >released && "
                   "qiref list | cut -f 1 | sort | comm -23 released -");
    assert_string_equal(output(), "");
    assert_exit(0, "while read -r game rules; do qiref list --rules --game $game >book; "
                   "for rule in $rules; do grep -q \"^$rule \" book || "
                   "echo gone: $game $rule; done; done <" RELEASE "/rule-ids.txt");
    assert_string_equal(output(), "");
}

int main(void)
{
    const struct CMUnitTest release[] = {
        cmocka_unit_test(its_runs_are_listed_compared_and_reported),
        cmocka_unit_test(its_games_are_listed_exported_and_known_again),
        cmocka_unit_test(its_cases_and_table_pass_and_its_store_takes_the_run),
        cmocka_unit_test(its_adapter_fails_only_as_its_list_knows),
        cmocka_unit_test(its_graph_gives_cases_that_pass),
        cmocka_unit_test(no_command_or_flag_has_gone),
        cmocka_unit_test(no_case_or_rule_id_has_gone),
        cmocka_unit_test(no_column_has_become_another),
    };
    return RUN_TESTS(release);
}
