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

/* SQL is not translated. */
#define COUNTS "passed, failed, known, skipped - known, coalesce(left_out, 0), left_out IS NULL "

static CaseCounts read_case_counts(Fields *fields)
{
    CaseCounts counts = {0};
    int *const members[] = {&counts.passed, &counts.failed, &counts.known, &counts.skipped,
                            &counts.left_out};
    /* The bound keeps their sum an int. */
    for (size_t i = 0; i < COUNT_OF(members); i++)
        *members[i] = fields_read_count(fields, INT_MAX / (int)COUNT_OF(members));
    counts.is_left_out_unknown = fields_read_count(fields, 1);
    return counts;
}

static void read_counts(Store *store, const Value *run_and_game, Findings *findings)
{
    Row *row =
        sql_query(store, "SELECT run, rule, " COUNTS "FROM rule_counts WHERE run = ? AND game = ?",
                  run_and_game);
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &findings->arena, ROW_RUN);
        Finding *finding = finding_for(findings, fields_read_text(&fields));
        finding->counts = read_case_counts(&fields);
    }
    row = sql_query(store, "SELECT run, " COUNTS "FROM game_counts WHERE run = ? AND game = ?",
                    run_and_game);
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &findings->arena, ROW_RUN);
        findings->total = read_case_counts(&fields);
        findings->has_total = true;
    }
}

static void read_cause_rules(Store *store, const Value *run_and_game, Findings *findings)
{
    Row *row = sql_query(store,
                         "SELECT c.id, r.rule, r.failed FROM causes c "
                         "JOIN cause_rules r ON r.cause = c.id WHERE c.run = ? AND c.game = ?",
                         run_and_game);
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &findings->arena, ROW_CAUSE);
        CauseRule cited = {(int)fields.id, .rule = fields_read_text(&fields)};
        cited.failed = fields_read_count(&fields, INT_MAX);
        findings->cause_rules =
            array_make_room(findings->cause_rules, findings->cause_rule_count, sizeof cited);
        findings->cause_rules[findings->cause_rule_count++] = cited;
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
        if (cause.example.kind == CAUSE_RULE && cause.example.rule != NULL)
            finding_for(findings, cause.example.rule)->is_blamed = true;
    }
}

bool store_read_findings(Store *store, int64_t run, const Game *game, Findings *findings,
                         Problem *problem)
{
    const Value *run_and_game = VALUES(AS_NUMBER(run), AS_TEXT(game->name));
    store_begin(store, STORE_READ);
    read_counts(store, run_and_game, findings);
    read_cause_rules(store, run_and_game, findings);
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

int findings_count_failures(const Findings *findings, const StoredCause *cause, const char *rule)
{
    for (size_t i = 0; i < findings->cause_rule_count; i++) {
        const CauseRule *cited = &findings->cause_rules[i];
        if (cited->cause == cause->example.cause && is_same(cited->rule, rule))
            return cited->failed;
    }
    return 0;
}

int case_counts_sum(const CaseCounts *counts)
{
    return counts->passed + counts->failed + counts->known + counts->skipped + counts->left_out;
}

void findings_free(Findings *findings)
{
    free(findings->items);
    free(findings->causes);
    free(findings->cause_rules);
    arena_free(&findings->arena);
    *findings = (Findings){0};
}
