#include "cases/column.h"

#include "base/file.h"
#include "cases/table.h"
#include "cases/table_layout.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *id;
    size_t cell; /* its index in each row */
    Effect effect;
} Column;

/* One that cannot be read has no columns. */
typedef struct Table {
    struct Table *next;
    char *file;
    Suite suite;
    Grid grid;
    TableLayout layout;
    Column *columns; /* sorted by id */
    size_t count;
} Table;

/* Each is read once, and lasts as long as the process. */
static Table *tables;

static int compare_columns(const void *one, const void *other)
{
    return strcmp(((const Column *)one)->id, ((const Column *)other)->id);
}

/* The table's cases are its named columns, in order. */
static void index_columns(Table *table)
{
    const GridRow *header = table->layout.header;
    table->columns = allocate(table->suite.count, sizeof *table->columns);
    for (size_t i = FIRST_COLUMN; i < header->count && table->count < table->suite.count; i++) {
        const Case *c = &table->suite.cases[table->count];
        if (*header->cells[i] != '\0' && !is_note_name(header->cells[i]))
            table->columns[table->count++] = (Column){c->id, i, c->expect.effect};
    }
    qsort(table->columns, table->count, sizeof *table->columns, compare_columns);
}

static void read_table(Table *table, const Game *game)
{
    Text source = {0};
    Problem unused;
    if (read_text_file(table->file, &source, &unused) &&
        table_read(&table->suite, table->file, &source, game, &unused) &&
        grid_read(&table->grid, table->file, &source, &unused) &&
        table_layout_find(&table->layout, &table->grid, table->file, &unused))
        index_columns(table);
    text_free(&source);
}

/* NULL unless it is a plain file: a pipe has nothing to give a second time. */
static const Table *find_table(const char *file, const Game *game)
{
    for (const Table *table = tables; table != NULL; table = table->next) {
        if (is_same(table->file, file))
            return table;
    }
    struct stat status;
    if (stat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    Table *table = allocate(1, sizeof *table);
    table->file = copy_string(file);
    table->next = tables;
    tables = table;
    read_table(table, game);
    return table;
}

static void add_cell(Text *text, const char *cell, char end)
{
    for (; *cell != '\0'; cell++)
        text_add_bytes(text, *cell == '\t' || *cell == '\n' ? " " : cell, 1);
    text_add_char(text, end);
}

static void add_row(Text *text, const GridRow *row, Truth truth)
{
    add_cell(text, row->cells[0], '\t');
    add_cell(text, truth == TRUTH_TRUE ? "1" : "0", '\t');
    add_cell(text, grid_cell(row, 1), '\n');
}

/* False if the file is no table with the case's column. */
static bool add_causes_from(Text *text, const char *file, const Case *c)
{
    const Table *table = find_table(file, case_game(c));
    if (table == NULL || table->count == 0)
        return false;
    const Column *column = bsearch(&(Column){.id = c->column}, table->columns, table->count,
                                   sizeof *column, compare_columns);
    if (column == NULL)
        return false;
    for (size_t i = 0; i < table->layout.cause_count; i++) {
        const GridRow *row = table->layout.causes[i];
        Truth truth = read_truth(grid_cell(row, column->cell), false);
        if (truth != TRUTH_EITHER)
            add_row(text, row, truth);
    }
    add_row(text, table->layout.effects[column->effect - EFFECT_STAY], TRUTH_TRUE);
    return true;
}

/* A column's id is STEM-NAME, and either part may have hyphens of its own. */
static void add_causes_from_beside(Text *text, const Case *c)
{
    static const char *const endings[] = {".csv", ".tsv", ".CSV", ".TSV", ".txt", ".csv.txt"};
    Text file = {0};
    bool found = false;
    for (const char *end = c->column; !found && *end != '\0' && *end != '/'; end++) {
        for (size_t i = 0; *end == '-' && !found && i < COUNT_OF(endings); i++) {
            text_cut(&file, 0);
            text_add_bytes(&file, c->file, (size_t)(file_name(c->file) - c->file));
            text_add_bytes(&file, c->column, (size_t)(end - c->column));
            text_add(&file, endings[i]);
            found = add_causes_from(text, file.chars, c);
        }
    }
    text_free(&file);
}

void add_column_causes(Text *text, const Case *c)
{
    if (c->column == NULL || is_same(c->file, "-"))
        return;
    if (!is_same(c->column, c->id) || !add_causes_from(text, c->file, c))
        add_causes_from_beside(text, c);
}

bool next_column_row(char **lines, ColumnRow *row)
{
    for (char *line; (line = strsep(lines, "\n")) != NULL;) {
        const char *name = strsep(&line, "\t");
        const char *value = strsep(&line, "\t");
        if (line != NULL) {
            *row = (ColumnRow){name, is_same(value, "1"), line};
            return true;
        }
    }
    return false;
}
