/* docs/store.md says what each column means. Any change needs a new SCHEMA_VERSION. */
#include "store/schema.h"

#include "base/memory.h"
#include "store/database.h"

#define QUOTED(number) #number
#define DIGITS_OF(macro) QUOTED(macro)

static const char set_version[] = "PRAGMA user_version = " DIGITS_OF(SCHEMA_VERSION);

static const char create_causes[] =
    "CREATE TABLE causes (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
    "  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,\n"
    "  game TEXT NOT NULL, rule TEXT NOT NULL, count INTEGER NOT NULL,\n"
    "  shared_en TEXT NOT NULL, shared_zh TEXT NOT NULL,\n"
    "  example INTEGER NOT NULL REFERENCES failures, again TEXT NOT NULL,\n"
    "  kind TEXT NOT NULL, finding_en TEXT NOT NULL, finding_zh TEXT NOT NULL)";
static const char index_causes[] = "CREATE INDEX causes_by_run ON causes (run)";
static const char create_cause_rules[] =
    "CREATE TABLE cause_rules (\n"
    "  cause INTEGER NOT NULL REFERENCES causes ON DELETE CASCADE,\n"
    "  rule TEXT NOT NULL, failed INTEGER NOT NULL,\n"
    "  PRIMARY KEY (cause, rule)) WITHOUT ROWID";

/* SQL is not translated. */
#define COUNT_COLUMNS                                                                              \
    "  passed INTEGER NOT NULL, failed INTEGER NOT NULL, skipped INTEGER NOT NULL,\n"              \
    "  known INTEGER NOT NULL, left_out INTEGER,\n"

static const char create_rule_counts[] =
    "CREATE TABLE rule_counts (\n"
    "  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,\n"
    "  game TEXT NOT NULL, rule TEXT NOT NULL,\n" COUNT_COLUMNS
    "  PRIMARY KEY (run, game, rule)) WITHOUT ROWID";
/* SQL is not translated. */
static const char create_game_counts[] =
    "CREATE TABLE game_counts (\n"
    "  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, game TEXT NOT NULL,\n" COUNT_COLUMNS
    "  PRIMARY KEY (run, game)) WITHOUT ROWID";

static const char *const statements[] = {
    "PRAGMA application_id = " DIGITS_OF(APPLICATION_ID),
    set_version,

    "CREATE TABLE runs (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, date TEXT NOT NULL, token TEXT UNIQUE,\n"
    "  subject TEXT NOT NULL, command TEXT, game TEXT, variant TEXT, better_variant TEXT,\n"
    "  version TEXT NOT NULL, suite INTEGER NOT NULL DEFAULT 0,\n"
    "  mode TEXT NOT NULL, is_partial INTEGER NOT NULL DEFAULT 1, stopped TEXT, again TEXT,\n"
    "  passed INTEGER NOT NULL DEFAULT 0, failed INTEGER NOT NULL DEFAULT 0,\n"
    "  skipped INTEGER NOT NULL DEFAULT 0)",

    "CREATE TABLE case_sets (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, digest INTEGER NOT NULL, hashes BLOB NOT NULL)",
    "CREATE INDEX case_sets_by_digest ON case_sets (digest)",

    "CREATE TABLE parts (\n"
    "  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, name TEXT NOT NULL,\n"
    "  passed INTEGER NOT NULL REFERENCES case_sets,\n"
    "  PRIMARY KEY (run, name)) WITHOUT ROWID",

    create_rule_counts,
    create_game_counts,

    "CREATE TABLE table_columns (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, causes TEXT NOT NULL)",
    "CREATE INDEX table_columns_by_name ON table_columns (name)",

    "CREATE TABLE failures (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
    "  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, is_shrunk INTEGER NOT NULL,\n"
    "  case_id TEXT NOT NULL, about TEXT, file TEXT NOT NULL, line INTEGER NOT NULL,\n"
    "  table_column INTEGER REFERENCES table_columns,\n"
    "  game TEXT NOT NULL, variant TEXT NOT NULL, query TEXT NOT NULL, position TEXT NOT NULL,\n"
    "  history TEXT NOT NULL, move TEXT, number INTEGER NOT NULL, text TEXT,\n"
    "  aspect TEXT NOT NULL, expected TEXT NOT NULL, actual TEXT NOT NULL, answer TEXT NOT NULL,\n"
    "  expected_rule TEXT NOT NULL, actual_rule TEXT NOT NULL, is_broken INTEGER NOT NULL)",
    "CREATE INDEX failures_by_run ON failures (run)",

    create_causes,
    index_causes,
    create_cause_rules,

    "CREATE TABLE blames (\n"
    "  failure INTEGER NOT NULL REFERENCES failures ON DELETE CASCADE,\n"
    "  cause INTEGER NOT NULL REFERENCES causes ON DELETE CASCADE,\n"
    "  PRIMARY KEY (failure, cause)) WITHOUT ROWID",

    "CREATE TABLE games (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, date TEXT NOT NULL,\n"
    "  game TEXT NOT NULL, variant TEXT NOT NULL, start TEXT NOT NULL,\n"
    "  move_seconds INTEGER NOT NULL, plies INTEGER NOT NULL,\n"
    "  position TEXT NOT NULL, result TEXT NOT NULL, reason TEXT NOT NULL,\n"
    "  tags TEXT NOT NULL DEFAULT '', flaw TEXT NOT NULL DEFAULT '', digest INTEGER)",
    "CREATE INDEX games_by_digest ON games (digest)",

    "CREATE TABLE players (\n"
    "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL,\n"
    "  side TEXT NOT NULL, name TEXT NOT NULL,\n"
    "  PRIMARY KEY (game, seat)) WITHOUT ROWID",

    "CREATE TABLE moves (\n"
    "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,\n"
    "  move TEXT NOT NULL, piece TEXT NOT NULL, from_point TEXT NOT NULL,\n"
    "  to_point TEXT NOT NULL, taken TEXT NOT NULL,\n"
    "  PRIMARY KEY (game, number)) WITHOUT ROWID",
};

void schema_create(Store *store)
{
    for (size_t i = 0; i < COUNT_OF(statements); i++)
        sql_change(store, statements[i], NO_VALUES);
}

/* Schema 1 has no kinds, but its example tells a crash, and a cause with no rule explains nothing.
 */
#define SELECT_CAUSES_OF_SCHEMA_1                                                                  \
    "SELECT c.id, c.run, c.game, c.rule, c.count, c.shared_en, c.shared_zh, c.example, c.again, "  \
    "  CASE WHEN f.is_broken THEN 'crash' WHEN c.rule = '' THEN 'unexplained' ELSE 'rule' END "    \
    "  AS kind, '' AS finding_en, '' AS finding_zh "                                               \
    "FROM main.causes c LEFT JOIN main.failures f ON f.id = c.example"

/* Nor does it say which skips are known failures, or how many cases a run left out if it chose. */
#define FURTHER_COUNTS_OF_SCHEMA_1                                                                 \
    "0 AS known, CASE WHEN r.mode <> 'quick' AND NOT r.is_partial THEN 0 END AS left_out "

#define SELECT_RULE_COUNTS_OF_SCHEMA_1                                                             \
    "SELECT c.run, c.game, c.rule, c.passed, c.failed, c.skipped, " FURTHER_COUNTS_OF_SCHEMA_1     \
    "FROM main.rule_counts c JOIN main.runs r ON r.id = c.run"

/* A run's totals are a game's if it has no other. */
#define SELECT_GAME_COUNTS_OF_SCHEMA_1                                                                    \
    "SELECT r.id AS run, min(g.game) AS game, r.passed, r.failed, r.skipped, " FURTHER_COUNTS_OF_SCHEMA_1 \
    "FROM main.runs r JOIN (SELECT run, game FROM main.rule_counts "                                      \
    "  UNION SELECT run, game FROM main.failures) g ON g.run = r.id "                                     \
    "GROUP BY r.id HAVING count(*) = 1"

void schema_upgrade(Store *store, StoreUse use)
{
    static const char *const views[] = {
        ("CREATE TEMP VIEW causes AS " SELECT_CAUSES_OF_SCHEMA_1),
        ("CREATE TEMP VIEW rule_counts AS " SELECT_RULE_COUNTS_OF_SCHEMA_1),
        ("CREATE TEMP VIEW game_counts AS " SELECT_GAME_COUNTS_OF_SCHEMA_1),
        "CREATE TEMP VIEW cause_rules (cause, rule, failed) AS SELECT 0, '', 0 WHERE 0"};
    /* SQLite cannot drop a UNIQUE constraint, so tables are made anew. */
    static const char *const steps[] = {
        ("CREATE TABLE upgraded AS " SELECT_CAUSES_OF_SCHEMA_1),
        "DROP TABLE causes",
        create_causes,
        index_causes,
        "INSERT INTO causes SELECT * FROM upgraded",
        "DROP TABLE upgraded",
        create_cause_rules,
        create_game_counts,
        ("INSERT INTO game_counts " SELECT_GAME_COUNTS_OF_SCHEMA_1),
        ("CREATE TABLE upgraded AS " SELECT_RULE_COUNTS_OF_SCHEMA_1),
        "DROP TABLE rule_counts",
        create_rule_counts,
        "INSERT INTO rule_counts SELECT * FROM upgraded",
        "DROP TABLE upgraded",
        set_version};
    if (use == STORE_READ) {
        for (size_t i = 0; i < COUNT_OF(views); i++)
            sql_change(store, views[i], NO_VALUES);
        return;
    }
    /* Where foreign keys are enforced by default, dropping the causes would delete the blames. */
    sqlite3_db_config(store->connection, SQLITE_DBCONFIG_ENABLE_FKEY, 0, NULL);
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        sql_change(store, steps[i], NO_VALUES);
}
