/* Adding a run, with its counts per rule, its failures and its diagnosis. */
#include "store/runs.h"

#include "cases/column.h"
#include "store/case_set.h"
#include "store/fields.h"

#include <stdlib.h>

/* The digests of a run's parts add up in SQL, where they must not overflow. */
#define DIGEST_MASK UINT64_C(0xFFFFFFFFFFFF)

static int64_t insert_run_row(Store *store, const Report *report, const char *token)
{
    static const char *const modes[] = {[THOROUGHNESS_NORMAL] = "normal",
                                        [THOROUGHNESS_QUICK] = "quick",
                                        [THOROUGHNESS_DEEP] = "deep"};
    const Variant *follows = report->subject->follows;
    Text date = {0};
    Text variant = {0};
    Text better = {0};
    Text again = {0};
    text_add(&again, report->command);
    if (report->paths != NULL)
        text_add_item(&again, " ", report->paths);
    text_add_date_now(&date);
    if (follows != NULL)
        text_add_variant_name(&variant, follows);
    text_add_hint_name(&better, &report->diagnosis->hint);
    int64_t id = sql_insert(
        store,
        "INSERT INTO runs (date, token, subject, command, game, variant, better_variant, version, "
        "mode, is_partial, stopped, again) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        VALUES(AS_TEXT(date.chars), AS_TEXT(token), AS_TEXT(report->subject->name),
               AS_TEXT(report->subject->command), AS_TEXT(follows ? follows->game->name : NULL),
               AS_TEXT(variant.chars), AS_TEXT(better.chars), AS_TEXT(QIREF_VERSION),
               AS_TEXT(modes[report->run->thoroughness]), AS_NUMBER(report->is_partial),
               AS_TEXT(report->run->stopped), AS_TEXT(again.chars)));
    text_free(&again);
    text_free(&date);
    text_free(&variant);
    text_free(&better);
    return id;
}

static void update_totals(Store *store, int64_t id, const Run *run)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < run->suite->count; i++)
        digest += case_digest(&run->suite->cases[i]);
    sql_change(store,
               "UPDATE runs SET suite = (suite + ?) & ?, passed = passed + ?, failed = failed + ?, "
               "skipped = skipped + ? WHERE id = ?",
               VALUES(AS_NUMBER(digest & DIGEST_MASK), AS_NUMBER(DIGEST_MASK),
                      AS_NUMBER(run->counts[STATUS_PASSED]), AS_NUMBER(run->counts[STATUS_FAILED]),
                      AS_NUMBER(run->counts[STATUS_SKIPPED]), AS_NUMBER(id)));
}

/* The columns of rule_counts and game_counts, which begin with those of Status. */
enum {
    COUNT_KNOWN = STATUSES,
    COUNT_LOADED,
    COUNTS
};

/* `counts` has a row for each rule of the book, then one for the cases that cite none, then one for
 * the game. A case counts under every rule that it cites. */
static void count_case(size_t (*counts)[COUNTS], RuleBook book, const Case *c, int column)
{
    for (int cited = 0; cited < c->rule_count; cited++)
        counts[c->rules[cited] - book.rules][column]++;
    counts[book.count][column] += c->rule_count == 0;
    counts[book.count + 1][column]++;
}

/* SQL is not translated. */
#define ADD_TO_COUNTS                                                                              \
    "DO UPDATE SET passed = passed + ?3, failed = failed + ?4, skipped = skipped + ?5, "           \
    "known = known + ?6, left_out = left_out + ?7"

/* With `rule` NULL, they are the game's. */
static void upsert_counts(Store *store, int64_t id, const Game *game, const char *rule,
                          const size_t *count)
{
    const size_t chosen = count[STATUS_PASSED] + count[STATUS_FAILED] + count[STATUS_SKIPPED];
    if (chosen == 0)
        return;
#define COUNT_VALUES                                                                               \
    AS_NUMBER(id), AS_TEXT(game->name), AS_NUMBER(count[STATUS_PASSED]),                           \
        AS_NUMBER(count[STATUS_FAILED]), AS_NUMBER(count[STATUS_SKIPPED]),                         \
        AS_NUMBER(count[COUNT_KNOWN]), AS_NUMBER(count[COUNT_LOADED] - chosen)
    if (rule == NULL)
        sql_change(store,
                   "INSERT INTO game_counts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) "
                   "ON CONFLICT (run, game) " ADD_TO_COUNTS,
                   VALUES(COUNT_VALUES));
    else
        sql_change(store,
                   "INSERT INTO rule_counts VALUES (?1, ?2, ?8, ?3, ?4, ?5, ?6, ?7) "
                   "ON CONFLICT (run, game, rule) " ADD_TO_COUNTS,
                   VALUES(COUNT_VALUES, AS_TEXT(rule)));
}

static void insert_counts(Store *store, int64_t id, const Report *report, const Game *game)
{
    const Run *run = report->run;
    const Suite *loaded = report->loaded != NULL ? report->loaded : run->suite;
    const RuleBook book = rule_book(game);
    size_t(*counts)[COUNTS] = allocate(book.count + 2, sizeof *counts);
    for (size_t i = 0; i < loaded->count; i++) {
        if (case_game(&loaded->cases[i]) == game)
            count_case(counts, book, &loaded->cases[i], COUNT_LOADED);
    }
    for (size_t i = 0; i < run->suite->count; i++) {
        const Case *c = &run->suite->cases[i];
        const Verdict *verdict = &run->verdicts[i];
        if (case_game(c) != game)
            continue;
        count_case(counts, book, c, (int)verdict->status);
        if (verdict->status == STATUS_SKIPPED && verdict->skip == SKIP_KNOWN)
            count_case(counts, book, c, COUNT_KNOWN);
    }
    for (size_t i = 0; i <= book.count; i++)
        upsert_counts(store, id, game, i < book.count ? book.rules[i].id : "", counts[i]);
    upsert_counts(store, id, game, NULL, counts[book.count + 1]);
    free(counts);
}

/* 0 if the case has none. */
static int64_t insert_column(Store *store, const Case *c)
{
    if (c->column == NULL)
        return 0;
    Text causes = {0};
    text_add_deciding_causes(&causes, c);
    const Value *row = VALUES(AS_TEXT(c->column), AS_TEXT(text_string(&causes)));
    int64_t id =
        sql_number(store, "SELECT id FROM table_columns WHERE name = ? AND causes = ?", row);
    if (id == 0)
        id = sql_insert(store, "INSERT INTO table_columns (name, causes) VALUES (?, ?)", row);
    text_free(&causes);
    return id;
}

static int64_t insert_failure(Store *store, int64_t run, const Case *c, const Failure *failure,
                              bool is_shrunk)
{
    const Question *question = &failure->question;
    int64_t column = insert_column(store, c);
    Text variant = {0};
    text_add_variant_name(&variant, &question->variant);
    int64_t id = sql_insert(
        store,
        "INSERT INTO failures (run, is_shrunk, case_id, about, file, line, table_column, game, "
        "variant, query, position, history, move, number, text, aspect, expected, actual, "
        "answer, "
        "expected_rule, actual_rule, is_broken) "
        "VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        VALUES(AS_NUMBER(run), AS_NUMBER(is_shrunk), AS_TEXT(c->id), AS_TEXT(c->about),
               AS_TEXT(c->file), AS_NUMBER(c->line), AS_NUMBER(column),
               AS_TEXT(question->variant.game->name), AS_TEXT(variant.chars),
               AS_TEXT(query_names[question->query]), AS_TEXT(question->position),
               AS_TEXT(question->history), AS_TEXT(question->move),
               AS_NUMBER(question->query == QUERY_MOVES ? question->sample : question->number),
               AS_TEXT(question->text), AS_TEXT(failure->aspect), AS_TEXT(failure->expected),
               AS_TEXT(failure->actual), AS_TEXT(failure->answer), AS_TEXT(failure->expected_rule),
               AS_TEXT(failure->actual_rule), AS_NUMBER(failure->is_broken)));
    text_free(&variant);
    return id;
}

static bool is_same_failure(const Failure *first, const Failure *second)
{
    const Question *one = &first->question;
    const Question *other = &second->question;
    return one->query == other->query && one->number == other->number &&
           is_same(one->position, other->position) && is_same(one->history, other->history) &&
           (one->move == NULL || is_same(one->move, other->move)) &&
           is_same(first->answer, second->answer);
}

static void insert_blame(Store *store, int64_t failure, int64_t cause)
{
    sql_change(store, "INSERT OR IGNORE INTO blames (failure, cause) VALUES (?, ?)",
               VALUES(AS_NUMBER(failure), AS_NUMBER(cause)));
}

/* `rows` has the id of each case's failure. */
static int64_t insert_cause(Store *store, int64_t run, const Report *report, const Cause *cause,
                            const int64_t *rows)
{
    size_t first = cause->cases[0];
    const Case *c = &report->run->suite->cases[first];
    int64_t example = rows[first];
    if (!is_same_failure(cause->example, report->run->verdicts[first].failure))
        example = insert_failure(store, run, c, cause->example, true);
    Text again = {0};
    text_add_cause_rerun_command(&again, report, cause);
    int64_t id = sql_insert(
        store,
        "INSERT INTO causes (run, game, rule, count, shared_en, shared_zh, example, again, "
        "kind, finding_en, finding_zh) VALUES (?, ?, ?, 0, ?, ?, ?, ?, ?, ?, ?)",
        VALUES(AS_NUMBER(run), AS_TEXT(case_game(c)->name),
               AS_TEXT(cause->rule ? cause->rule->id : ""),
               AS_TEXT(text_string(&cause->shared[LANGUAGE_ENGLISH])),
               AS_TEXT(text_string(&cause->shared[LANGUAGE_CHINESE])), AS_NUMBER(example),
               AS_TEXT(again.chars), AS_TEXT(cause_kind_names[cause->kind]),
               AS_TEXT(text_string(&cause->finding[LANGUAGE_ENGLISH])),
               AS_TEXT(text_string(&cause->finding[LANGUAGE_CHINESE]))));
    text_free(&again);
    insert_blame(store, example, id);
    return id;
}

static void insert_cause_rules(Store *store, int64_t id, const Suite *suite, const Cause *cause)
{
    for (size_t i = 0; i < cause->count; i++) {
        const Case *c = &suite->cases[cause->cases[i]];
        for (int cited = 0; cited == 0 || cited < c->rule_count; cited++)
            sql_change(
                store,
                "INSERT INTO cause_rules (cause, rule, failed) VALUES (?, ?, 1) "
                "ON CONFLICT (cause, rule) DO UPDATE SET failed = failed + 1",
                VALUES(AS_NUMBER(id), AS_TEXT(c->rule_count > 0 ? c->rules[cited]->id : "")));
    }
}

/* Another part of the run may have found the same cause. Where a part has several of one kind and
 * rule, its first joins the run's first, its second the second, and so on. */
static void upsert_cause(Store *store, int64_t run, const Report *report, const Cause *cause,
                         const int64_t *rows)
{
    const Game *game = cause->example->question.variant.game;
    int earlier = 0;
    for (const Cause *other = report->diagnosis->causes; other != cause; other++)
        earlier += other->kind == cause->kind && other->rule == cause->rule &&
                   other->example->question.variant.game == game;
    int64_t id = sql_number(
        store,
        "SELECT id FROM causes WHERE run = ? AND game = ? AND kind = ? AND rule = ? "
        "ORDER BY id LIMIT 1 OFFSET ?",
        VALUES(AS_NUMBER(run), AS_TEXT(game->name), AS_TEXT(cause_kind_names[cause->kind]),
               AS_TEXT(cause->rule ? cause->rule->id : ""), AS_NUMBER(earlier)));
    if (id == 0)
        id = insert_cause(store, run, report, cause, rows);
    sql_change(store, "UPDATE causes SET count = count + ? WHERE id = ?",
               VALUES(AS_NUMBER(cause->count), AS_NUMBER(id)));
    for (size_t i = 0; i < cause->count; i++)
        insert_blame(store, rows[cause->cases[i]], id);
    insert_cause_rules(store, id, report->run->suite, cause);
}

static void insert_failures(Store *store, int64_t id, const Report *report)
{
    const Run *run = report->run;
    int64_t *rows = allocate(run->suite->count + 1, sizeof *rows);
    for (size_t i = 0; i < run->suite->count; i++) {
        if (run->verdicts[i].status == STATUS_FAILED)
            rows[i] =
                insert_failure(store, id, &run->suite->cases[i], run->verdicts[i].failure, false);
    }
    for (size_t i = 0; i < report->diagnosis->count; i++)
        upsert_cause(store, id, report, &report->diagnosis->causes[i], rows);
    free(rows);
}

bool store_insert_run(Store *store, const Report *report, const RunPart *part, Problem *problem)
{
    const char *token = part != NULL ? part->token : NULL;
    store_begin(store, STORE_WRITE);
    int64_t id = sql_number(store, "SELECT id FROM runs WHERE token = ?", VALUES(AS_TEXT(token)));
    if (id == 0)
        id = insert_run_row(store, report, token);
    int64_t passed = case_set_insert(store, report->run);
    if (sql_change(
            store, "INSERT OR IGNORE INTO parts (run, name, passed) VALUES (?, ?, ?)",
            VALUES(AS_NUMBER(id), AS_TEXT(part != NULL ? part->name : ""), AS_NUMBER(passed)))) {
        update_totals(store, id, report->run);
        for (int i = 0; games[i] != NULL; i++)
            insert_counts(store, id, report, games[i]);
        insert_failures(store, id, report);
    }
    return store_end(store, problem);
}
