#include "store/findings.h"

#include "store/fields.h"

#include <limits.h>
#include <stdlib.h>

static Finding *finding_for(Findings *findings, const char *rule)
{
    const Finding *found = findings_find(findings, rule);
    if (found != NULL)
        return &findings->items[found - findings->items];
    findings->items = array_make_room(findings->items, findings->count, sizeof(Finding));
    findings->items[findings->count] = (Finding){.rule = rule};
    return &findings->items[findings->count++];
}

static void read_counts(Store *store, const Value *run_and_game, Findings *findings)
{
    Row *row = sql_query(
        store,
        "SELECT run, rule, passed, failed, skipped FROM rule_counts WHERE run = ? AND game = ?",
        run_and_game);
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &findings->arena, ROW_RUN);
        Finding *finding = finding_for(findings, fields_read_text(&fields));
        for (Status status = 0; status < STATUSES; status++)
            finding->counts[status] = fields_read_count(&fields, INT_MAX);
    }
}

/* A case counts once, though it may be in two causes of one rule. */
static void read_blamed(Store *store, const Value *run_and_game, Findings *findings)
{
    Row *row = sql_query(
        store,
        "SELECT c.id, c.rule, count(DISTINCT f.id) FROM failures f "
        "JOIN blames b ON b.failure = f.id JOIN causes c ON c.id = b.cause "
        "WHERE f.run = ? AND c.game = ? AND c.kind = 'rule' AND NOT f.is_shrunk GROUP BY c.rule",
        run_and_game);
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &findings->arena, ROW_CAUSE);
        Finding *finding = finding_for(findings, fields_read_text(&fields));
        finding->blamed = fields_read_count(&fields, INT_MAX);
    }
}

static void read_causes(Store *store, const Value *run_and_game, Findings *findings)
{
    Row *row = sql_query(store,
                         "SELECT id, count, shared_en, shared_zh, again FROM causes cause "
                         "WHERE run = ? AND game = ? ORDER BY " CAUSE_ORDER,
                         run_and_game);
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &findings->arena, ROW_CAUSE);
        StoredCause cause = {.count = fields_read_count(&fields, INT_MAX)};
        cause.shared[LANGUAGE_ENGLISH] = fields_read_text(&fields);
        cause.shared[LANGUAGE_CHINESE] = fields_read_text(&fields);
        cause.again = fields_read_text(&fields);
        cause.example = store_read_example(store, fields.id, &findings->arena);
        findings->causes = array_make_room(findings->causes, findings->cause_count, sizeof cause);
        findings->causes[findings->cause_count++] = cause;
    }
}

bool store_read_findings(Store *store, int64_t run, const Game *game, Findings *findings,
                         Problem *problem)
{
    const Value *run_and_game = VALUES(AS_NUMBER(run), AS_TEXT(game->name));
    store_begin(store, STORE_READ);
    read_counts(store, run_and_game, findings);
    read_blamed(store, run_and_game, findings);
    read_causes(store, run_and_game, findings);
    return store_end(store, problem);
}

const Finding *findings_find(const Findings *findings, const char *rule)
{
    for (size_t i = 0; i < findings->count; i++) {
        if (is_same(findings->items[i].rule, rule))
            return &findings->items[i];
    }
    return NULL;
}

void findings_free(Findings *findings)
{
    free(findings->items);
    free(findings->causes);
    arena_free(&findings->arena);
    *findings = (Findings){0};
}
