#include "cases/column.h"

#include "base/file.h"
#include "cases/table.h"
#include "cases/table_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *id;
    const TableLayout *layout;
    size_t cell; /* its index in each row */
    Effect effect;
} IndexedColumn;

/* A table that cannot be read has no columns. */
typedef struct CachedTable {
    struct CachedTable *next;
    char *file;
    Suite suite;
    TableFile tables;
    IndexedColumn *columns; /* sorted by id */
    size_t count;
} CachedTable;

/* Each is read once, and lasts as long as the process. */
static CachedTable *tables;

static int compare_columns(const void *one, const void *other)
{
    return strcmp(((const IndexedColumn *)one)->id, ((const IndexedColumn *)other)->id);
}

/* The table's cases are its named columns, in order. */
static void index_columns(CachedTable *table)
{
    table->columns = allocate(table->suite.count, sizeof *table->columns);
    for (size_t sheet = 0; sheet < table->tables.count; sheet++) {
        const TableLayout *layout = &table->tables.tables[sheet];
        for (size_t i = 0; i < layout->header->count && table->count < table->suite.count; i++) {
            const Case *c = &table->suite.cases[table->count];
            if (table_layout_is_case(layout, i))
                table->columns[table->count++] =
                    (IndexedColumn){c->id, layout, i, c->expect.effect};
        }
    }
    qsort(table->columns, table->count, sizeof *table->columns, compare_columns);
}

static void read_table(CachedTable *table, const Game *game)
{
    Text source = {0};
    Problem unused;
    if (file_read_text_or_zip(table->file, &source, &unused) &&
        table_read(&table->suite, table->file, &source, game, &unused) &&
        table_file_read(&table->tables, &table->suite, table->file, &source, &unused))
        index_columns(table);
    text_free(&source);
}

/* NULL unless it is a plain file: a pipe has nothing to give a second time. */
static const CachedTable *find_table(const char *file, const Game *game)
{
    for (const CachedTable *table = tables; table != NULL; table = table->next) {
        if (is_same(table->file, file))
            return table;
    }
    struct stat status;
    if (stat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    CachedTable *table = allocate(1, sizeof *table);
    table->file = copy_string(file);
    table->next = tables;
    tables = table;
    read_table(table, game);
    return table;
}

static void write_cell(Text *text, const char *cell, char end)
{
    for (; *cell != '\0'; cell++)
        text_add_bytes(text, *cell == '\t' || *cell == '\n' ? " " : cell, 1);
    text_add_char(text, end);
}

static void write_row(Text *text, const GridRow *row, Truth truth)
{
    write_cell(text, row->cells[0], '\t');
    write_cell(text, truth == TRUTH_TRUE ? "1" : "0", '\t');
    write_cell(text, grid_cell(row, 1), '\n');
}

/* False if the file is no table with the case's column. */
static bool write_causes_from(Text *text, const char *file, const Case *c)
{
    const CachedTable *table = find_table(file, case_game(c));
    if (table == NULL || table->count == 0)
        return false;
    const IndexedColumn *column = bsearch(&(IndexedColumn){.id = c->column}, table->columns,
                                          table->count, sizeof *column, compare_columns);
    if (column == NULL)
        return false;
    const TableLayout *layout = column->layout;
    for (size_t i = 0; i < layout->cause_count; i++) {
        const GridRow *row = layout->causes[i];
        Truth truth = truth_read(grid_cell(row, column->cell), false);
        if (truth != TRUTH_EITHER)
            write_row(text, row, truth);
    }
    const GridRow *effect = layout->effects[column->effect - EFFECT_STAY];
    if (effect != NULL)
        write_row(text, effect, TRUTH_TRUE);
    else if (layout->cause_count > 0)
        text_format(text, "E%d\t1\t%s\n", (int)column->effect, effect_names[column->effect]);
    return true;
}

/* A column's id is STEM-NAME, and either part may have hyphens of its own. */
static void write_causes_from_same_folder(Text *text, const Case *c)
{
    static const char *const endings[] = {".csv", ".tsv",     ".CSV", ".TSV",
                                          ".txt", ".csv.txt", ".xlsx"};
    Text file = {0};
    bool found = false;
    for (const char *end = c->column; !found && *end != '\0' && *end != '/'; end++) {
        for (size_t i = 0; *end == '-' && !found && i < COUNT_OF(endings); i++) {
            text_cut(&file, 0);
            text_add_bytes(&file, c->file, (size_t)(file_name(c->file) - c->file));
            text_add_bytes(&file, c->column, (size_t)(end - c->column));
            text_add(&file, endings[i]);
            found = write_causes_from(text, file.chars, c);
        }
    }
    text_free(&file);
}

void text_add_column_causes(Text *text, const Case *c)
{
    if (c->column == NULL || is_same(c->file, "-"))
        return;
    if (!is_same(c->column, c->id) || !write_causes_from(text, c->file, c))
        write_causes_from_same_folder(text, c);
}

bool column_next_row(char **lines, ColumnRow *row)
{
    for (char *line; (line = split_field(lines, '\n')) != NULL;) {
        const char *name = split_field(&line, '\t');
        const char *value = split_field(&line, '\t');
        if (line != NULL) {
            *row = (ColumnRow){name, is_same(value, "1"), line};
            return true;
        }
    }
    return false;
}
