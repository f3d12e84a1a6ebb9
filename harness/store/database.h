/*
 * Prepared statements, for the files of store/ alone.
 *
 * They run between store_begin and store_end. After the first error, statements do nothing and give
 * no rows, and store_end reports that error.
 */
#ifndef QIREF_STORE_DATABASE_H
#define QIREF_STORE_DATABASE_H

#include "store/store.h"

#include <sqlite3.h>

typedef sqlite3_stmt Row;

typedef struct {
    const char *sql;
    Row *row;
} Prepared;

struct Store {
    char *path;
    sqlite3 *connection;
    Prepared *prepared;
    size_t prepared_count;
    int depth; /* of store_begin */
    bool has_failed;
    Problem problem; /* the first error */
};

typedef struct {
    enum {
        VALUE_END,
        VALUE_NUMBER,
        VALUE_TEXT,
        VALUE_BLOB
    } kind;
    int64_t number; /* or a blob's size */
    const void *bytes;
} Value;

/* A statement's parameters. Their bytes must last while its rows are read. NULL text is NULL. */
#define VALUES(...) ((const Value[]){__VA_ARGS__, {.kind = VALUE_END}})
#define NO_VALUES ((const Value[]){{.kind = VALUE_END}})
#define AS_NUMBER(value) ((Value){.kind = VALUE_NUMBER, .number = (int64_t)(value)})
#define AS_TEXT(string) ((Value){.kind = VALUE_TEXT, .bytes = (string)})
#define AS_BLOB(start, size) ((Value){VALUE_BLOB, (int64_t)(size), (start)})

/* `sql` must be a constant, since its address is the key to its prepared form. */
Row *sql_query(Store *store, const char *sql, const Value *values);

/* Steps to the query's next row; false at the end. */
bool sql_next(Store *store, Row *row);

/* Runs a statement, and says whether it changed a row. */
bool sql_change(Store *store, const char *sql, const Value *values);

/* Runs an INSERT, and gives the new row's id. */
int64_t sql_insert(Store *store, const char *sql, const Value *values);

/* The first value of a query's first row, or 0 if it has none. */
int64_t sql_number(Store *store, const char *sql, const Value *values);

/* NULL reads as "". Valid until the next row. */
const char *sql_text(Row *row, int column) __attribute__((returns_nonnull));

/* Sets the problem to SQLite's message, in the user's language if it is a common one. */
void sql_describe_error(Problem *problem, const char *message);

/* Fails the transaction, unless it has failed already. The caller translates the format. */
void store_fail(Store *store, const char *format, ...) PRINTF_LIKE(2);

#endif
