#include "store/failures.h"

#include "game/notation.h"
#include "store/fields.h"

#include <limits.h>
#include <stdlib.h>

/* SQL is not translated. */
#define SELECT_FAILURES                                                                                          \
    "SELECT f.id, f.case_id, coalesce(cause.id, 0), coalesce(cause.kind, 'unexplained'), "                       \
    "  cause.rule, cause.finding_en, cause.finding_zh, f.about, f.file, f.line, t.name, t.causes, f.is_shrunk, " \
    "  f.game, f.variant, f.query, f.position, f.history, f.move, f.number, f.text, "                            \
    "  f.is_broken, f.aspect, f.expected, f.actual, f.answer, f.expected_rule, f.actual_rule "                   \
    "FROM failures f LEFT JOIN table_columns t ON t.id = f.table_column "

static const char select_failures[] =
    SELECT_FAILURES "LEFT JOIN blames ON blames.failure = f.id "
                    "LEFT JOIN causes cause ON cause.id = blames.cause "
                    "LEFT JOIN failures example ON example.id = cause.example "
                    "WHERE f.run = ? "
                    "ORDER BY cause.id IS NULL, " CAUSE_ORDER
                    ", f.case_id <> example.case_id, f.is_shrunk DESC, f.id";

static bool spell_move(const Game *game, const char *text, Text *spelled, Problem *problem)
{
    return game->read_move(text, spelled, problem);
}

static bool has_notation(const Game *game, int index)
{
    for (int i = 0; game->notation != NULL && game->notation->names[i] != NULL; i++) {
        if (i == index)
            return true;
    }
    return false;
}

static Question read_question_row(Fields *fields)
{
    Question question = {.variant = fields_read_variant(fields)};
    const Game *game = question.variant.game;
    question.query = (Query)fields_read_choice(fields, query_names);
    question.position = fields_read_spelled(fields, game, read_position);
    question.history = fields_read_spelled(fields, game, game_read_history);
    if (query_has_move(question.query))
        question.move = fields_read_spelled(fields, game, spell_move);
    else
        fields->column++;
    *(question.query == QUERY_MOVES ? &question.sample : &question.number) =
        fields_read_count(fields, INT_MAX);
    const char *text = fields_read_text(fields);
    question.text = question.query == QUERY_READ || *text != '\0' ? text : NULL;
    if (query_is_about_notation(question.query) && !has_notation(game, question.number))
        fields_fail(fields, _("there is no notation %d"), question.number);
    return question;
}

static Failure read_failure_row(Fields *fields)
{
    Failure failure = {.question = read_question_row(fields)};
    failure.is_broken = fields_read_count(fields, 1);
    failure.aspect = fields_read_text(fields);
    failure.expected = fields_read_text(fields);
    failure.actual = fields_read_text(fields);
    failure.answer = fields_read_text(fields);
    failure.expected_rule = fields_read_text(fields);
    failure.actual_rule = fields_read_text(fields);
    return failure;
}

static StoredFailure read_stored_failure(Fields *fields)
{
    StoredFailure stored = {.case_id = fields_read_text(fields)};
    stored.cause = fields_read_count(fields, INT_MAX);
    stored.kind = (CauseKind)fields_read_choice(fields, cause_kind_names);
    stored.rule = fields_read_text(fields);
    stored.finding[LANGUAGE_ENGLISH] = fields_read_text(fields);
    stored.finding[LANGUAGE_CHINESE] = fields_read_text(fields);
    stored.about = fields_read_text(fields);
    stored.file = fields_read_text(fields);
    stored.line = fields_read_count(fields, INT_MAX);
    stored.column = fields_read_text(fields);
    stored.column_causes = fields_read_text(fields);
    stored.is_shrunk = fields_read_count(fields, 1);
    stored.failure = read_failure_row(fields);
    return stored;
}

StoredFailure store_read_example(Store *store, int64_t cause, Arena *arena)
{
    Row *row = sql_query(
        store, SELECT_FAILURES "JOIN causes cause ON cause.example = f.id WHERE cause.id = ?",
        VALUES(AS_NUMBER(cause)));
    if (sql_next(store, row)) {
        Fields fields = fields_of(store, row, arena, ROW_FAILURE);
        return read_stored_failure(&fields);
    }
    store_fail(store, _("cause %lld has lost its example"), (long long)cause);
    return (StoredFailure){0};
}

static void find_run(Store *store, int64_t run, StoredFailures *failures)
{
    Row *row = sql_query(store, "SELECT id, subject FROM runs WHERE ? IN (0, id) ORDER BY id DESC",
                         VALUES(AS_NUMBER(run)));
    if (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &failures->arena, ROW_RUN);
        failures->run = fields.id;
        failures->subject = fields_read_text(&fields);
    } else if (run != 0) {
        store_fail(store, _("there is no run %lld; 'qiref runs' lists them"), (long long)run);
    }
}

bool store_read_failures(Store *store, int64_t run, StoredFailures *failures, Problem *problem)
{
    *failures = (StoredFailures){.subject = ""};
    store_begin(store, STORE_READ);
    find_run(store, run, failures);
    Row *row = sql_query(store, select_failures, VALUES(AS_NUMBER(failures->run)));
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &failures->arena, ROW_FAILURE);
        failures->items =
            array_make_room(failures->items, failures->count, sizeof *failures->items);
        failures->items[failures->count++] = read_stored_failure(&fields);
    }
    if (store_end(store, problem))
        return true;
    stored_failures_free(failures);
    return false;
}

void stored_failures_free(StoredFailures *failures)
{
    free(failures->items);
    arena_free(&failures->arena);
    *failures = (StoredFailures){0};
}
