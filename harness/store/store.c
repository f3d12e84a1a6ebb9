/* Finding the store, making sure that it is ours, and opening it. */
#include "store/store.h"

#include "base/memory.h"
#include "base/system.h"
#include "store/database.h"
#include "store/schema.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    BUSY_MILLISECONDS = 15000,
    HEADER_SIZE = 100, /* this and the offsets are of SQLite's file format */
    USER_VERSION_OFFSET = 60,
    APPLICATION_ID_OFFSET = 68
};

static const char *nonempty_variable(const char *name)
{
    const char *value = getenv(name);
    return value != NULL && *value != '\0' ? value : NULL;
}

/* A folder that cannot be made shows when the file is opened. */
static void make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        mkdir(path, S_IRWXU);
    }
}

static bool write_path(Text *path, const char *given, StoreUse use, Problem *problem)
{
    given = given != NULL ? given : nonempty_variable("QIREF_DB");
    if (given != NULL) {
        text_add(path, given);
        return *given != '\0' || FAIL(problem, "the store's file name is empty");
    }
    const char *data = nonempty_variable("XDG_DATA_HOME");
    const char *home = nonempty_variable("HOME");
    if (data != NULL && *data == '/')
        text_format(path, "%s/qiref/qiref.db", data);
    else if (home != NULL)
        text_format(path, "%s/.local/share/qiref/qiref.db", home);
    else
        return FAIL(problem, "there is no place for the store; give --db, or set QIREF_DB or HOME");
    if (use == STORE_WRITE)
        make_folders(path->chars);
    return true;
}

static bool check_identity(int64_t application, int64_t version, Problem *problem)
{
    if (application != APPLICATION_ID || version < 1)
        return FAIL(problem, "this is another program's database, not a qiref store");
    return version <= SCHEMA_VERSION ||
           FAIL(problem, "the store is from a newer qiref: its schema is %lld, not %d",
                (long long)version, SCHEMA_VERSION);
}

static int64_t big_endian(const unsigned char *bytes)
{
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* This comes before SQLite opens the file, because even to read it SQLite may replay a journal into
 * it or make files beside it. */
static bool check_header(const char *path, bool *is_empty, Problem *problem)
{
    static const char magic[] = "SQLite format 3";
    struct stat status;
    *is_empty = true;
    if (stat(path, &status) != 0)
        return errno == ENOENT || FAIL(problem, "%s", system_error(errno));
    if (!S_ISREG(status.st_mode))
        return FAIL(problem, "this is not a file");
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return FAIL(problem, "%s", system_error(errno));
    unsigned char header[HEADER_SIZE];
    size_t size = fread(header, 1, sizeof header, file);
    *is_empty = size == 0 && feof(file);
    fclose(file);
    if (*is_empty)
        return true;
    if (size < sizeof header || memcmp(header, magic, sizeof magic) != 0)
        return FAIL(problem, "this is not a database");
    return check_identity(big_endian(header + APPLICATION_ID_OFFSET),
                          big_endian(header + USER_VERSION_OFFSET), problem);
}

static void close_connection(Store *store)
{
    while (store->prepared_count > 0)
        sqlite3_finalize(store->prepared[--store->prepared_count].row);
    sqlite3_close(store->connection);
    store->connection = NULL;
}

/* A reader opens for writing too, where it may, to roll back what a killed writer left. */
static bool open_connection(Store *store, const char *path, StoreUse use, Problem *problem)
{
    Text name = {0};
    text_format(&name, "%s%s", starts_with(path, "file:") ? "./" : "", path); /* not a URI */
    int flags =
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (use == STORE_WRITE ? SQLITE_OPEN_CREATE : 0);
    close_connection(store);
    int status = sqlite3_open_v2(name.chars, &store->connection, flags, NULL);
    text_free(&name);
    if (status != SQLITE_OK) {
        int error = sqlite3_system_errno(store->connection);
        Problem cause;
        sql_describe_error(&cause, sqlite3_errstr(status));
        if (error == 0)
            return FAIL(problem, "%s: %s", path, cause.message);
        return FAIL(problem, "%s: %s: %s", path, cause.message, system_error(error));
    }
    sqlite3_busy_timeout(store->connection, BUSY_MILLISECONDS);
    return true;
}

/* Checks again under the lock, since the header was read without one. A writer creates the tables
 * in an empty database. */
static bool check_schema(Store *store, StoreUse use, bool *is_empty, Problem *problem)
{
    store_begin(store, use);
    *is_empty = sql_number(store, "SELECT count(*) FROM sqlite_master", NO_VALUES) == 0;
    if (*is_empty && use == STORE_WRITE)
        schema_create(store);
    int64_t application = sql_number(store, "PRAGMA application_id", NO_VALUES);
    int64_t version = sql_number(store, "PRAGMA user_version", NO_VALUES);
    if (!*is_empty && !check_identity(application, version, problem)) {
        sqlite3_db_config(store->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        store_fail(store, "%s", problem->message);
    }
    return store_end(store, problem);
}

static bool open_file(Store *store, StoreUse use, Problem *problem)
{
    bool is_empty = true;
    Problem cause;
    if (!is_same(store->path, IN_MEMORY) && !check_header(store->path, &is_empty, &cause))
        return FAIL(problem, "%s: %s", store->path, cause.message);
    if (!is_empty && !(open_connection(store, store->path, use, problem) &&
                       check_schema(store, STORE_READ, &is_empty, problem)))
        return false;
    return !is_empty ||
           (open_connection(store, use == STORE_WRITE ? store->path : IN_MEMORY, use, problem) &&
            check_schema(store, STORE_WRITE, &is_empty, problem));
}

/* The version is read again under the lock, since another writer may have upgraded the file. */
static bool upgrade(Store *store, StoreUse use, Problem *problem)
{
    store_begin(store, STORE_READ);
    const bool is_old = sql_number(store, "PRAGMA user_version", NO_VALUES) < SCHEMA_VERSION;
    if (!store_end(store, problem))
        return false;
    if (!is_old)
        return true;
    store_begin(store, use);
    if (sql_number(store, "PRAGMA user_version", NO_VALUES) < SCHEMA_VERSION)
        schema_upgrade(store, use);
    return store_end(store, problem);
}

static bool forbid_changes(Store *store, Problem *problem)
{
    store_begin(store, STORE_READ);
    sql_change(store, "PRAGMA query_only = ON", NO_VALUES);
    return store_end(store, problem);
}

Store *store_open(const char *path, StoreUse use, Problem *problem)
{
    Text found = {0};
    Store *store = allocate(1, sizeof *store);
    bool has_path = write_path(&found, path, use, problem);
    store->path = copy_string(text_string(&found));
    text_free(&found);
    if (has_path && open_file(store, use, problem) && upgrade(store, use, problem) &&
        (use == STORE_WRITE || forbid_changes(store, problem)))
        return store;
    store_close(store);
    return NULL;
}

/* VACUUM cannot run in a transaction, so an empty one follows to report its error. */
bool store_compact(Store *store, Problem *problem)
{
    sql_change(store, "VACUUM", NO_VALUES);
    store_begin(store, STORE_READ);
    return store_end(store, problem);
}

void store_close(Store *store)
{
    if (store == NULL)
        return;
    close_connection(store);
    free(store->prepared);
    free(store->path);
    free(store);
}
