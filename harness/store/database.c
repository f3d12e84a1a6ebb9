#include "store/database.h"

#include "base/memory.h"
#include "base/system.h"

#include <stdarg.h>
#include <stdio.h>

void store_fail(Store *store, const char *format, ...)
{
    if (store->has_failed)
        return;
    store->has_failed = true;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(store->problem.message, sizeof store->problem.message, format, arguments);
    va_end(arguments);
}

void sql_describe_error(Problem *problem, const char *message)
{
    static const char *const common[] = {
        N_("access permission denied"),         N_("attempt to write a readonly database"),
        N_("database disk image is malformed"), N_("database is locked"),
        N_("database or disk is full"),         N_("disk I/O error"),
        N_("file is not a database"),           N_("locking protocol"),
        N_("unable to open database file"),     NULL};
    if (find_name(common, message) >= 0)
        problem_set(problem, "%s", _(message));
    else
        problem_set(problem, "SQLite reports: %s", message);
}

static void check(Store *store, int status)
{
    if (store->has_failed || status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    store->has_failed = true;
    sql_describe_error(&store->problem, sqlite3_errmsg(store->connection));
    const int error = status == SQLITE_IOERR ? sqlite3_system_errno(store->connection) : 0;
    if (error != 0) {
        const Problem cause = store->problem;
        problem_set(&store->problem, "%s: %s", cause.message, system_error(error));
    }
}

static Row *prepare(Store *store, const char *sql)
{
    for (size_t i = 0; i < store->prepared_count; i++) {
        if (store->prepared[i].sql == sql)
            return store->prepared[i].row;
    }
    Row *row = NULL;
    check(store, sqlite3_prepare_v2(store->connection, sql, -1, &row, NULL));
    if (row != NULL) {
        store->prepared = array_make_room(store->prepared, store->prepared_count, sizeof(Prepared));
        store->prepared[store->prepared_count++] = (Prepared){sql, row};
    }
    return row;
}

static int bind_value(Row *row, int index, const Value *value)
{
    if (value->kind == VALUE_NUMBER)
        return sqlite3_bind_int64(row, index, value->number);
    if (value->kind == VALUE_TEXT)
        return sqlite3_bind_text(row, index, value->bytes, -1, SQLITE_STATIC);
    return sqlite3_bind_blob64(row, index, value->bytes, (uint64_t)value->number, SQLITE_STATIC);
}

Row *sql_query(Store *store, const char *sql, const Value *values)
{
    Row *row = store->has_failed ? NULL : prepare(store, sql);
    sqlite3_reset(row);
    for (int i = 0; row != NULL && values[i].kind != VALUE_END; i++)
        check(store, bind_value(row, i + 1, &values[i]));
    return row;
}

bool sql_next(Store *store, Row *row)
{
    if (store->has_failed)
        return false;
    int status = sqlite3_step(row);
    check(store, status);
    return status == SQLITE_ROW;
}

bool sql_change(Store *store, const char *sql, const Value *values)
{
    sql_next(store, sql_query(store, sql, values));
    return !store->has_failed && sqlite3_changes(store->connection) > 0;
}

int64_t sql_insert(Store *store, const char *sql, const Value *values)
{
    return sql_change(store, sql, values) ? sqlite3_last_insert_rowid(store->connection) : 0;
}

int64_t sql_number(Store *store, const char *sql, const Value *values)
{
    Row *row = sql_query(store, sql, values);
    int64_t number = sql_next(store, row) ? sqlite3_column_int64(row, 0) : 0;
    sqlite3_reset(row);
    return number;
}

const char *sql_text(Row *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text != NULL ? (const char *)text : "";
}

/* A writer takes its lock at once: SQLite does not wait for a reader that turns writer. */
void store_begin(Store *store, StoreUse use)
{
    if (store->depth++ == 0)
        sql_change(store, use == STORE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN", NO_VALUES);
}

static void finish_transaction(Store *store)
{
    for (size_t i = 0; i < store->prepared_count; i++)
        sqlite3_reset(store->prepared[i].row);
    sql_change(store, "COMMIT", NO_VALUES);
}

static void roll_back(Store *store)
{
    store->has_failed = false;
    if (!sqlite3_get_autocommit(store->connection))
        sql_change(store, "ROLLBACK", NO_VALUES);
    store->has_failed = false;
}

bool store_end(Store *store, Problem *problem)
{
    if (--store->depth == 0)
        finish_transaction(store);
    if (!store->has_failed)
        return true;
    problem_set(problem, "%s: %s", store->path, store->problem.message);
    if (store->depth == 0)
        roll_back(store);
    return false;
}
