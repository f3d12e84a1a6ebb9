#include "store/failures.h"

#include "game/notation.h"
#include "store/fields.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#define SELECT_FAILURES                                                                            \
    "SELECT f.id, f.case_id, cause.rule, f.about, f.file, f.line, t.name, t.causes, f.is_shrunk, " \
    "  f.game, f.variant, f.query, f.position, f.history, f.move, f.number, f.text, "              \
    "  f.is_broken, f.aspect, f.expected, f.actual, f.answer, f.expected_rule, f.actual_rule "     \
    "FROM failures f LEFT JOIN table_columns t ON t.id = f.table_column "

static const char select_failures[] = SELECT_FAILURES
    "LEFT JOIN blames ON blames.failure = f.id "
    "LEFT JOIN causes cause ON cause.id = blames.cause "
    "LEFT JOIN failures example ON example.id = cause.example "
    "WHERE f.run = ? "
    "ORDER BY cause.count DESC, cause.id, f.case_id <> example.case_id, f.is_shrunk DESC, f.id";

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

static Question take_question(Fields *fields)
{
    Question question = {.variant = take_variant(fields)};
    const Game *game = question.variant.game;
    question.query = (Query)take_choice(fields, query_names);
    question.position = take_spelled(fields, game, read_position);
    question.history = take_spelled(fields, game, read_moves);
    if (question.query == QUERY_LEGAL || is_about_notation(question.query))
        question.move = take_spelled(fields, game, spell_move);
    else
        fields->column++;
    question.number = take_count(fields, INT_MAX);
    const char *text = take_text(fields);
    question.text = question.query == QUERY_READ ? text : NULL;
    if (is_about_notation(question.query) && !has_notation(game, question.number))
        report_damage(fields, "there is no notation %d", question.number);
    return question;
}

static Failure take_failure(Fields *fields)
{
    Failure failure = {.question = take_question(fields)};
    failure.is_broken = take_count(fields, 1);
    failure.aspect = take_text(fields);
    failure.expected = take_text(fields);
    failure.actual = take_text(fields);
    failure.answer = take_text(fields);
    failure.expected_rule = take_text(fields);
    failure.actual_rule = take_text(fields);
    return failure;
}

static StoredFailure take_stored_failure(Fields *fields)
{
    StoredFailure stored = {.case_id = take_text(fields)};
    stored.rule = take_text(fields);
    stored.about = take_text(fields);
    stored.file = take_text(fields);
    stored.line = take_count(fields, INT_MAX);
    stored.column = take_text(fields);
    stored.column_causes = take_text(fields);
    stored.is_shrunk = take_count(fields, 1);
    stored.failure = take_failure(fields);
    return stored;
}

StoredFailure read_example(Store *store, int64_t cause, Arena *arena)
{
    Row *row = sql_query(
        store, SELECT_FAILURES "JOIN causes cause ON cause.example = f.id WHERE cause.id = ?",
        VALUES(AS_NUMBER(cause)));
    if (sql_next(store, row)) {
        Fields fields = fields_of(store, row, arena, "failure");
        return take_stored_failure(&fields);
    }
    store_spoil(store, "cause %" PRId64 " has lost its example", cause);
    return (StoredFailure){0};
}

static void find_run(Store *store, int64_t run, StoredFailures *failures)
{
    Row *row = sql_query(store, "SELECT id, subject FROM runs WHERE ? IN (0, id) ORDER BY id DESC",
                         VALUES(AS_NUMBER(run)));
    if (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &failures->arena, "run");
        failures->run = fields.id;
        failures->subject = take_text(&fields);
    } else if (run != 0) {
        store_spoil(store, "there is no run %" PRId64 "; 'qiref runs' lists them", run);
    }
}

bool store_read_failures(Store *store, int64_t run, StoredFailures *failures, Problem *problem)
{
    *failures = (StoredFailures){.subject = ""};
    store_begin(store, STORE_READ);
    find_run(store, run, failures);
    Row *row = sql_query(store, select_failures, VALUES(AS_NUMBER(failures->run)));
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &failures->arena, "failure");
        failures->items = make_room(failures->items, failures->count, sizeof *failures->items);
        failures->items[failures->count++] = take_stored_failure(&fields);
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
