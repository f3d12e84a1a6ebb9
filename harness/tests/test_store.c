/* Runs in the store, and the store's file. */
#include "tests/support.h"

#include "game/variant.h"
#include "store/failures.h"
#include "store/games.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define HORSES "\"$SOURCE\"/cases/xiangqi/horse/horse.csv"
#define ELEPHANTS "\"$SOURCE\"/cases/xiangqi/elephant/elephant.csv"

/* The first value of the last row, or -1. */
static int64_t sql(const char *file, const char *query)
{
    sqlite3 *database = NULL;
    sqlite3_stmt *statement = NULL;
    int64_t value = -1;
    assert_int_equal(sqlite3_open(file, &database), SQLITE_OK);
    assert_int_equal(sqlite3_prepare_v2(database, query, -1, &statement, NULL), SQLITE_OK);
    while (sqlite3_step(statement) == SQLITE_ROW)
        value = sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    sqlite3_close(database);
    return value;
}

#define SCHEMA_1 "\"$SOURCE\"/harness/tests/release/store.db"

TEST(a_store_of_schema_1_is_read_untouched_and_upgraded_by_a_writer)
{
    assert_exit(0, "cp " SCHEMA_1 " old.db && chmod u+w old.db");
    sql("old.db", "UPDATE failures SET is_broken = 1 WHERE run = 4");
    const int64_t causes = sql("old.db", "SELECT count(*) FROM causes");
    const int64_t blames = sql("old.db", "SELECT count(*) FROM blames");
    assert_exit(
        0, "cp old.db kept.db && chmod a-w old.db && qiref report --db old.db --out before.html && "
           "cmp old.db kept.db && cat before.html");
    assert_says("#checkers-cause-");
    assert_does_not_say("<td class=\"wrong\"><a href=\"#checkers");
    assert_says("<td class=\"wrong\"><a href=\"#xiangqi");

    assert_int_equal(sql("old.db", "PRAGMA user_version"), 1);
    Problem problem;
    Store *store = store_open("kept.db", STORE_WRITE, &problem);
    assert_non_null(store);
    store_close(store);
    assert_int_equal(sql("kept.db", "PRAGMA user_version"), 2);
    assert_int_equal(
        sql("kept.db", "SELECT count(*) FROM causes WHERE (kind = 'crash') = (run = 4)"), causes);
    assert_int_equal(sql("kept.db", "SELECT count(*) FROM blames JOIN causes ON id = cause"),
                     blames);
    assert_exit(0, "qiref report --db kept.db --out - | cmp - before.html");

    assert_exit(0, "qiref run --db new.db " HORSES);
    const char *size = "SELECT sum(length(sql)) FROM sqlite_master";
    assert_int_equal(sql("kept.db", size), sql("new.db", size));
}

TEST(two_runs_are_listed_and_compared)
{
    const char *run =
        "qiref run --db two.db --adapter 'faulty-xiangqi --fault %s' " HORSES " " ELEPHANTS;
    assert_exit(1, run, "horse-ignores-leg");
    assert_exit(1, run, "elephant-ignores-eye");
    assert_exit(0, "qiref run --db two.db " HORSES);
    assert_exit(0, "qiref runs --db two.db --format json");
    const json_t *runs = output_json();
    assert_int_equal(json_array_size(runs), 3);
    assert_string_equal(member(json_array_get(runs, 2), "subject"), "reference");
    assert_string_equal(member(json_array_get(runs, 0), "suite"),
                        member(json_array_get(runs, 1), "suite"));
    assert_string_not_equal(member(json_array_get(runs, 0), "suite"),
                            member(json_array_get(runs, 2), "suite"));
    assert_true(
        sql("two.db", "SELECT failed FROM rule_counts WHERE run = 1 AND rule = 'horse.leg'") > 0);

    assert_exit(0, "qiref runs --db two.db 1 2 --format json");
    assert_string_equal(
        member(json_array_get(json_object_get(output_json(), "newly_failing"), 0), "rule"),
        "elephant.eye");
    assert_string_equal(
        member(json_array_get(json_object_get(output_json(), "newly_fixed"), 0), "rule"),
        "horse.leg");
    assert_exit(0, "qiref runs --db two.db 2 3");
    assert_says("Newly fixed: 0\nFailed before, and not checked now");
    assert_exit(2, "qiref runs --db two.db 2 4");
    assert_says("there is no run 4");
}

TEST(a_clean_run_adds_little)
{
    assert_exit(
        0, "qiref run --db clean.db --only 'horse.*' && qiref run --db clean.db --only 'horse.*'");
    assert_int_equal(sql("clean.db", "SELECT count(*) FROM case_sets"), 1);
    assert_int_equal(sql("clean.db", "SELECT length(hashes) FROM case_sets"),
                     8 * sql("clean.db", "SELECT passed FROM runs"));
}

TEST(one_parallel_ctest_is_one_run_with_every_failure)
{
    assert_exit(
        0,
        "mkdir -p cases/mine && for game in \"$SOURCE\"/cases/*/; do mkdir cases/$(basename \"$game\"); "
        "cp \"$game\"/rules.yaml cases/$(basename \"$game\"); done; for n in $(seq 12); do "
        "echo \"cases: [{id: wrong-$n, rules: [horse.leg], move: b0d1, expect: {effect: move}}]\" "
        ">cases/mine/$n.yaml; done; " COPY_DISCOVERY);
    for (int run = 1; run <= 2; run++) {
        assert_exit(8, "QIREF_CASES=$PWD/cases ctest -j 12 --output-on-failure");
        assert_does_not_say("warning");
        assert_says("ctest.db wrong-7");
        StoredFailures failures;
        Problem problem;
        Store *store = store_open("ctest.db", STORE_READ, &problem);
        assert_true(store_read_failures(store, 0, &failures, &problem));
        assert_int_equal(failures.run, run);
        size_t whole = 0;
        for (size_t i = 0; i < failures.count; i++) {
            whole += !failures.items[i].is_shrunk;
            assert_string_equal(failures.items[i].rule, "horse.leg");
        }
        assert_int_equal(whole, 12);
        stored_failures_free(&failures);
        store_close(store);
    }
}

/* Tells the pipe of each game that it has committed. */
static void insert_games_for_ever(int pipe_end)
{
    Problem problem;
    Store *store = store_open("killed.db", STORE_WRITE, &problem);
    Standing standing = {games[0]->opening, "ongoing", ""};
    StoredGame game = {
        .variant.game = games[0], .start = games[0]->opening, .date = "", .standing = standing};
    while (store != NULL) {
        store_begin(store, STORE_WRITE);
        store_insert_game(store, &game, &problem);
        for (int ply = 1; ply <= 400; ply++)
            store_insert_move(store, game.id, ply, "a0a1", &(MoveParts){.piece = "rook"}, &standing,
                              &problem);
        if (!store_end(store, &problem) || write(pipe_end, "+", 1) != 1)
            break;
    }
    _exit(1);
}

TEST(a_kill_in_mid_write_loses_nothing_committed)
{
    int64_t committed = 0;
    for (unsigned round = 0; round < 12; round++) {
        int ends[2];
        char byte;
        assert_int_equal(pipe(ends), 0);
        pid_t writer = fork();
        if (writer == 0)
            insert_games_for_ever(ends[1]);
        close(ends[1]);
        assert_int_equal(read(ends[0], &byte, 1), 1);
        nanosleep(&(struct timespec){.tv_nsec = 700000L * round}, NULL);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        for (committed++; read(ends[0], &byte, 1) == 1;)
            committed++;
        close(ends[0]);
        assert_exit(0, "qiref games --db killed.db --format json");
        assert_true((int64_t)json_array_size(output_json()) >= committed);
        assert_int_equal(sql("killed.db", "SELECT count(*) FROM moves"),
                         400 * json_array_size(output_json()));
    }
    assert_int_equal(sql("killed.db", "SELECT integrity_check = 'ok' FROM pragma_integrity_check"),
                     1);
}

TEST(a_newer_or_foreign_store_is_refused_untouched_and_the_verdict_stands)
{
    assert_exit(0, "qiref run --db newer.db " HORSES);
    sql("newer.db", "PRAGMA user_version = 99");
    sql("foreign.db", "CREATE TABLE runs (miles)");
    write_file("notes.db", "These are notes.");
    const char *const causes[][2] = {{"newer.db", "from a newer qiref"},
                                     {"foreign.db", "another program's"},
                                     {"notes.db", "not a database"}};
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        const char *file = causes[i][0];
        assert_exit(0, "cp %s before && qiref run --db %s " HORSES, file, file);
        assert_says("warning: the run was not stored");
        assert_exit(2, "qiref runs --db %s", file);
        assert_says(causes[i][1]);
        assert_exit(0, "cmp %s before", file);
    }
    assert_exit(1, "qiref run --db no/such/folder.db \"$SOURCE\"/harness/tests/samples/wrong.yaml");
    assert_says("warning");
    assert_does_not_say("watch:");
}

TEST(the_store_is_found_by_flag_variable_or_data_directory_and_reading_makes_none)
{
    assert_exit(
        0, "export HOME=$PWD/home; unset QIREF_DB XDG_DATA_HOME; qiref games && test ! -e home && "
           "qiref run " HORSES " && test -s home/.local/share/qiref/qiref.db && "
           "XDG_DATA_HOME=$PWD/data qiref run " HORSES " && test -s data/qiref/qiref.db && "
           "QIREF_DB=chosen.db qiref run " HORSES " && test -s chosen.db");
}

TEST(users_text_stays_text_and_damage_is_named)
{
    write_file("odd.yaml",
               "cases: [{id: \"x'); DROP TABLE runs; --\", move: b0d1, expect: {effect: move}}]");
    assert_exit(1, "qiref run --db odd.db odd.yaml");
    assert_exit(0, "qiref runs --db odd.db 1 1 --format json");
    assert_says("x'); DROP TABLE runs; --");
    sql("odd.db", "UPDATE failures SET position = 'nonsense'");
    StoredFailures failures;
    Problem problem;
    Store *store = store_open("odd.db", STORE_READ, &problem);
    assert_false(store_read_failures(store, 0, &failures, &problem));
    assert_true(starts_with(problem.message, "odd.db: failure "));
    store_close(store);
}

TEST(errors_are_in_chinese)
{
    static const char *const damage[][2] = {
        {"PRAGMA user_version = 99", "zh.db：该数据库由更新版本的 qiref 创建"},
        {"PRAGMA application_id = 1", "zh.db：这是其他程序的数据库"},
        {"UPDATE runs SET passed = 'many'", "zh.db：第 1 次运行的数据已损坏：passed 的值是“many”"},
        {"DROP TABLE runs", "zh.db：SQLite 报错：no such table: runs"}};
    assert_exit(0, "qiref run --db whole.db " HORSES);
    for (size_t i = 0; i < COUNT_OF(damage); i++) {
        assert_exit(0, "cp whole.db zh.db");
        sql("zh.db", damage[i][0]);
        assert_exit(2, "qiref runs --db zh.db --lang zh");
        assert_says(damage[i][1]);
    }
    assert_exit(2, "head -c 200 whole.db >zh.db && qiref runs --db zh.db --lang zh");
    assert_says("zh.db：数据库文件已损坏");
    assert_exit(2, "qiref runs --db whole.db --lang zh 1 7");
    assert_says("没有第 7 次运行");
    assert_exit(0, "qiref run --db no/such/folder.db --lang zh " HORSES);
    assert_says("警告：本次运行未能保存：no/such/folder.db：无法打开数据库文件：");
}

static void assert_no_orphans(const char *file)
{
    assert_int_equal(sql(file, "SELECT count(*) FROM pragma_foreign_key_check"), 0);
    assert_int_equal(sql(file, "SELECT count(*) FROM case_sets"),
                     sql(file, "SELECT count(DISTINCT passed) FROM parts"));
    assert_int_equal(sql(file, "SELECT count(*) FROM table_columns"),
                     sql(file, "SELECT count(DISTINCT table_column) FROM failures"));
    assert_int_equal(sql(file, "PRAGMA freelist_count"), 0);
}

TEST(runs_are_removed_from_a_released_store_and_the_rest_stays_whole)
{
    static const char rest[] =
        "(qiref runs 2 5 --db cut.db && qiref runs 2 3 --db cut.db && qiref export all --db cut.db)";
    assert_exit(0, "cp " SCHEMA_1 " cut.db && chmod u+w cut.db && %s >rest", rest);
    const int64_t blames = sql(
        "cut.db", "SELECT count(*) FROM blames, causes c WHERE c.id = cause AND run NOT IN (1, 4)");
    assert_exit(0, "qiref runs remove 4 1 4 --db cut.db");
    assert_says("Runs removed: 2\n   4  ");
    assert_no_orphans("cut.db");
    assert_int_equal(sql("cut.db", "SELECT count(*) FROM blames"), blames);
    assert_exit(0, "%s | diff rest - && qiref report --db cut.db --out cut.html", rest);

    sql("cut.db", "UPDATE runs SET date = '2020-01-0' || id || ' 00:00:00+08:00'");
    assert_exit(0, "qiref runs remove --before 2020-01-03 --db cut.db --format json");
    assert_int_equal(json_array_size(output_json()), 1);
    assert_exit(0, "qiref runs remove --before 2020-02-29 --keep 1 --db cut.db");
    assert_int_equal(sql("cut.db", "SELECT sum(id) FROM runs"), 5);
    sql("cut.db", "UPDATE runs SET command = hex(zeroblob(20000))");
    const int64_t pages = sql("cut.db", "PRAGMA page_count");
    assert_exit(0, "qiref runs remove --keep 0 --db cut.db --lang zh");
    assert_true(sql("cut.db", "PRAGMA page_count") < pages);
    assert_says("已删除 1 次运行");
    assert_no_orphans("cut.db");
    assert_exit(0, "qiref run --db cut.db " HORSES);
    assert_int_equal(sql("cut.db", "SELECT id FROM runs"), 6);
}

TEST(a_removal_that_is_refused_changes_nothing)
{
    static const char *const refused[][2] = {
        {"remove 1 9", "there is no run 9"},
        {"remove 1 x", "'x' is not a run's number"},
        {"remove", "say which runs"},
        {"remove 1 --keep 2", "say which runs"},
        {"remove --keep -1", "--keep takes a number"},
        {"remove --before 2999-02-29", "--before takes a date"},
        {"remove --before 9", "--before takes a date"},
        {"--keep 1", "belong to 'qiref runs remove'"}};
    assert_exit(0, "cp " SCHEMA_1 " same.db && chmod u+w same.db");
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_exit(2, "qiref runs %s --db same.db", refused[i][0]);
        assert_says(refused[i][1]);
    }
    assert_exit(0, "qiref runs remove --keep 9 --db same.db && cmp same.db " SCHEMA_1);
    assert_exit(0, "qiref runs remove --keep 0 --db none.db && test ! -e none.db");
}

int main(void)
{
    const struct CMUnitTest store[] = {
        cmocka_unit_test(a_store_of_schema_1_is_read_untouched_and_upgraded_by_a_writer),
        cmocka_unit_test(two_runs_are_listed_and_compared),
        cmocka_unit_test(a_clean_run_adds_little),
        cmocka_unit_test(one_parallel_ctest_is_one_run_with_every_failure),
        cmocka_unit_test(a_kill_in_mid_write_loses_nothing_committed),
        cmocka_unit_test(a_newer_or_foreign_store_is_refused_untouched_and_the_verdict_stands),
        cmocka_unit_test(
            the_store_is_found_by_flag_variable_or_data_directory_and_reading_makes_none),
        cmocka_unit_test(users_text_stays_text_and_damage_is_named),
        cmocka_unit_test(errors_are_in_chinese),
        cmocka_unit_test(runs_are_removed_from_a_released_store_and_the_rest_stays_whole),
        cmocka_unit_test(a_removal_that_is_refused_changes_nothing),
    };
    return RUN_TESTS(store);
}
