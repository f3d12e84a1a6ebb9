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
    findings->items[findings->count] = (Finding){.rule = rule, .shared = {"", ""}, .again = ""};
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

static void read_causes(Store *store, const Value *run_and_game, Findings *findings)
{
    Row *row = sql_query(
        store,
        "SELECT id, rule, count, shared_en, shared_zh, again FROM causes WHERE run = ? AND game = ?",
        run_and_game);
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &findings->arena, ROW_CAUSE);
        Finding *finding = finding_for(findings, fields_read_text(&fields));
        finding->blamed = fields_read_count(&fields, INT_MAX);
        finding->shared[LANGUAGE_ENGLISH] = fields_read_text(&fields);
        finding->shared[LANGUAGE_CHINESE] = fields_read_text(&fields);
        finding->again = fields_read_text(&fields);
        finding->example = store_read_example(store, fields.id, &findings->arena);
    }
}

bool store_read_findings(Store *store, int64_t run, const Game *game, Findings *findings,
                         Problem *problem)
{
    const Value *run_and_game = VALUES(AS_NUMBER(run), AS_TEXT(game->name));
    store_begin(store, STORE_READ);
    read_counts(store, run_and_game, findings);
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
    arena_free(&findings->arena);
    *findings = (Findings){0};
}
