#include "cases/column.h"

#include "base/file.h"
#include "base/language.h"
#include "cases/table.h"
#include "cases/table_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Every pair of causes is compared, so a table with more is shown as it is. */
enum {
    MAX_CAUSES_COMPARED = 64
};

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

static Truth truth_at(const TableLayout *layout, size_t cause, size_t cell)
{
    return truth_read(grid_cell(layout->causes[cause], cell), false);
}

static bool is_node(const char *name)
{
    return *name == 'N' || *name == 'n' || isdigit((unsigned char)*name);
}

/* Whether the table has the two causes true in turn, each only where the other is false. */
static bool are_exclusive(const TableLayout *layout, size_t one, size_t other)
{
    bool is_other_ever_true = false;
    for (size_t cell = FIRST_COLUMN; cell < layout->header->count; cell++) {
        const Truth truths[] = {truth_at(layout, one, cell), truth_at(layout, other, cell)};
        if ((truths[0] == TRUTH_TRUE && truths[1] != TRUTH_FALSE) ||
            (truths[1] == TRUTH_TRUE && truths[0] != TRUTH_FALSE))
            return false;
        is_other_ever_true |= truths[1] == TRUTH_TRUE;
    }
    return is_other_ever_true;
}

/* Two causes may take turns by chance, so a true cause must exclude at least two others. */
static void find_ruled_out(const TableLayout *layout, size_t cell, bool *is_ruled_out)
{
    size_t excluded[MAX_CAUSES_COMPARED];
    for (size_t one = 0; one < layout->cause_count; one++) {
        if (truth_at(layout, one, cell) != TRUTH_TRUE || is_node(layout->causes[one]->cells[0]))
            continue;
        size_t count = 0;
        for (size_t other = 0; other < layout->cause_count; other++) {
            if (truth_at(layout, other, cell) == TRUTH_FALSE &&
                !is_node(layout->causes[other]->cells[0]) && are_exclusive(layout, one, other))
                excluded[count++] = other;
        }
        for (size_t i = 0; count >= 2 && i < count; i++)
            is_ruled_out[excluded[i]] = true;
    }
}

/* False if the file is no table with the case's column. */
static bool write_causes_from(Text *text, const char *file, const Case *c, bool wants_all)
{
    const CachedTable *table = find_table(file, case_game(c));
    if (table == NULL || table->count == 0)
        return false;
    const IndexedColumn *column = bsearch(&(IndexedColumn){.id = c->column}, table->columns,
                                          table->count, sizeof *column, compare_columns);
    if (column == NULL)
        return false;
    const TableLayout *layout = column->layout;
    bool is_ruled_out[MAX_CAUSE_ROWS] = {false};
    if (!wants_all && layout->cause_count <= MAX_CAUSES_COMPARED)
        find_ruled_out(layout, column->cell, is_ruled_out);
    for (size_t i = 0; i < layout->cause_count; i++) {
        const Truth truth = truth_at(layout, i, column->cell);
        if (truth != TRUTH_EITHER && !is_ruled_out[i])
            write_row(text, layout->causes[i], truth);
    }
    const GridRow *effect = layout->effects[column->effect - EFFECT_STAY];
    if (effect != NULL)
        write_row(text, effect, TRUTH_TRUE);
    else if (layout->cause_count > 0)
        text_format(text, "E%d\t1\t%s\n", (int)column->effect, effect_names[column->effect]);
    return true;
}

/* A column's id is STEM-NAME, and either part may have hyphens of its own. */
static void write_causes_from_same_folder(Text *text, const Case *c, bool wants_all)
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
            found = write_causes_from(text, file.chars, c, wants_all);
        }
    }
    text_free(&file);
}

static void write_causes(Text *text, const Case *c, bool wants_all)
{
    if (c->column == NULL || is_same(c->file, "-"))
        return;
    if (!is_same(c->column, c->id) || !write_causes_from(text, c->file, c, wants_all))
        write_causes_from_same_folder(text, c, wants_all);
}

void text_add_column_causes(Text *text, const Case *c)
{
    write_causes(text, c, true);
}

void text_add_deciding_causes(Text *text, const Case *c)
{
    write_causes(text, c, false);
}

bool column_next_row(char **lines, ColumnRow *row)
{
    for (char *line; (line = split_field(lines, '\n')) != NULL;) {
        const char *name = split_field(&line, '\t');
        const char *value = split_field(&line, '\t');
        if (line != NULL) {
            *row = (ColumnRow){name, is_same(value, "1"), line, NULL};
            return true;
        }
    }
    return false;
}

/* Two words or more that start with a capital, unlike a name or a point within Chinese text. */
static bool is_english(const char *text, size_t length)
{
    const char *space = memchr(text, ' ', length);
    return isupper((unsigned char)*text) && space != NULL && space + 1 < text + length &&
           islower((unsigned char)space[1]);
}

/* Either language may come first, with a space between them. */
static void split_languages(char *text, ColumnRow *row)
{
    char *first = NULL;
    char *last = NULL;
    for (char *next = text; *next != '\0'; next++) {
        first = first == NULL && (unsigned char)*next >= 0x80 ? next : first;
        last = (unsigned char)*next >= 0x80 ? next : last;
    }
    if (first == NULL || last == NULL)
        return;
    if (last[1] == ' ' && is_english(last + 2, strlen(last + 2))) {
        last[1] = '\0';
        row->chinese = text;
        row->description = last + 2;
    } else if (first > text && first[-1] == ' ' && is_english(text, (size_t)(first - text))) {
        first[-1] = '\0';
        row->chinese = first;
    }
}

bool column_next_shown_row(char **lines, ColumnRow *row)
{
    for (char *start = *lines; column_next_row(lines, row); start = *lines) {
        if (is_node(row->name) &&
            (*row->description == '\0' || strpbrk(row->description, "0123456789") != NULL))
            continue;
        split_languages(start + (row->description - start), row);
        return true;
    }
    return false;
}

const char *column_row_description(const ColumnRow *row)
{
    const int effect = *row->name == 'E' ? find_name(effect_names, row->description) : -1;
    if (effect >= EFFECT_STAY)
        return _(effect_meanings[effect]);
    return language_current() == LANGUAGE_CHINESE && row->chinese != NULL ? row->chinese
                                                                          : row->description;
}
