#include "store/runs.h"

#include "store/case_set.h"
#include "store/fields.h"

#include <limits.h>
#include <stdlib.h>

static StoredRun read_run_row(Fields *fields)
{
    StoredRun run = {.id = fields->id};
    const char **texts[] = {&run.date,    &run.subject,        &run.command, &run.game,
                            &run.variant, &run.better_variant, &run.version, &run.suite,
                            &run.mode,    &run.stopped,        &run.again};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = fields_read_text(fields);
    run.is_partial = fields_read_count(fields, 1);
    for (Status status = 0; status < STATUSES; status++)
        run.counts[status] = fields_read_count(fields, INT_MAX);
    return run;
}

bool store_read_runs(Store *store, StoredRuns *runs, Problem *problem)
{
    store_begin(store, STORE_READ);
    Row *row = sql_query(
        store,
        "SELECT id, date, subject, command, game, variant, better_variant, version, "
        "printf('%012x', suite), mode, stopped, again, is_partial, passed, failed, skipped "
        "FROM runs ORDER BY id",
        NO_VALUES);
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &runs->arena, ROW_RUN);
        runs->items = array_make_room(runs->items, runs->count, sizeof *runs->items);
        runs->items[runs->count++] = read_run_row(&fields);
    }
    return store_end(store, problem);
}

void stored_runs_free(StoredRuns *runs)
{
    free(runs->items);
    arena_free(&runs->arena);
    *runs = (StoredRuns){0};
}

static void require_run(Store *store, int64_t id)
{
    if (sql_number(store, "SELECT 1 FROM runs WHERE id = ?", VALUES(AS_NUMBER(id))) == 0)
        store_fail(store, _("there is no run %lld; 'qiref runs' lists them"), (long long)id);
}

/* SQLite enforces foreign keys only if it was built to, so nothing is left to a cascade. */
bool store_remove_runs(Store *store, const StoredRuns *runs, Problem *problem)
{
    static const char *const deletions[] = {
        "DELETE FROM blames WHERE failure IN (SELECT id FROM failures WHERE run = ?)",
        "DELETE FROM cause_rules WHERE cause IN (SELECT id FROM causes WHERE run = ?)",
        "DELETE FROM causes WHERE run = ?",
        "DELETE FROM failures WHERE run = ?",
        "DELETE FROM rule_counts WHERE run = ?",
        "DELETE FROM game_counts WHERE run = ?",
        "DELETE FROM parts WHERE run = ?",
        "DELETE FROM runs WHERE id = ?"};
    store_begin(store, STORE_WRITE);
    for (size_t i = 0; i < runs->count; i++) {
        require_run(store, runs->items[i].id);
        for (size_t step = 0; step < COUNT_OF(deletions); step++)
            sql_change(store, deletions[step], VALUES(AS_NUMBER(runs->items[i].id)));
    }
    sql_change(store, "DELETE FROM case_sets WHERE id NOT IN (SELECT passed FROM parts)",
               NO_VALUES);
    sql_change(store,
               "DELETE FROM table_columns WHERE id NOT IN "
               "(SELECT table_column FROM failures WHERE table_column IS NOT NULL)",
               NO_VALUES);
    return store_end(store, problem);
}

static Change change_of(Row *row, const CaseSet *passed_before, const CaseSet *passed_after)
{
    bool failed = sqlite3_column_int(row, 2);
    bool fails = sqlite3_column_int(row, 3);
    if (failed && fails)
        return CHANGE_STILL_FAILING;
    if (fails)
        return case_set_has(passed_before, sql_text(row, 0)) ? CHANGE_NEWLY_FAILING
                                                             : CHANGE_FIRST_SEEN;
    return case_set_has(passed_after, sql_text(row, 0)) ? CHANGE_NEWLY_FIXED : CHANGE_UNSEEN;
}

bool store_compare_runs(Store *store, int64_t before, int64_t after, ChangeVisitor *visit,
                        void *context, Problem *problem)
{
    store_begin(store, STORE_READ);
    require_run(store, before);
    require_run(store, after);
    CaseSet passed[] = {case_set_read(store, before), case_set_read(store, after)};
    Row *row =
        sql_query(store,
                  "SELECT case_id, min(rule), max(f.run = ?1), max(f.run = ?2) FROM failures f "
                  "LEFT JOIN blames ON failure = f.id LEFT JOIN causes c ON c.id = cause "
                  "WHERE f.run IN (?1, ?2) GROUP BY case_id ORDER BY 2, 1",
                  VALUES(AS_NUMBER(before), AS_NUMBER(after)));
    while (sql_next(store, row))
        visit(change_of(row, &passed[0], &passed[1]), sql_text(row, 0), sql_text(row, 1), context);
    free(passed[0].hashes);
    free(passed[1].hashes);
    return store_end(store, problem);
}
