#include "cases/table.h"

#include "base/encoding.h"
#include "base/file.h"
#include "cases/draft.h"
#include "cases/overlap.h"
#include "cases/table_layout.h"

#include <stdlib.h>

typedef struct {
    const char *file;
    Text stem;
    Grid grid;
    TableLayout layout;
    VariantSet variants;
    Draft draft;
    TableColumn *columns;
    size_t count;
} Table;

/* Says that the problem lies in a column's cell of this row. */
static bool locate(const Table *table, const GridRow *row, size_t column)
{
    return FAIL_WITHIN(table->draft.problem, "%s:%d: column %.80s: ", table->file, row->line,
                       table->layout.header->cells[column]);
}

static bool read_cell(const Table *table, const GridRow *row, size_t column, bool in_effect_row,
                      Truth *truth)
{
    *truth = read_truth(grid_cell(row, column), in_effect_row);
    if (*truth != TRUTH_UNREADABLE)
        return true;
    problem_set(table->draft.problem,
                "'%.80s' in row %.80s is not true (1, Y, T, 是, √%s), false (0, N, F, 否) or "
                "either (-)",
                row->cells[column], row->cells[0], in_effect_row ? ", X" : "");
    return locate(table, row, column);
}

static bool read_causes(Table *table, size_t column, TableColumn *read)
{
    uint8_t *causes = arena_allocate(&table->grid.arena, table->layout.cause_count);
    read->causes = causes;
    for (size_t i = 0; i < table->layout.cause_count; i++) {
        Truth truth;
        if (!read_cell(table, table->layout.causes[i], column, false, &truth))
            return false;
        causes[i] = (uint8_t)truth;
    }
    return true;
}

static bool read_effect(const Table *table, size_t column, TableColumn *read)
{
    const GridRow *blamed = table->layout.header;
    for (int i = 0; i < EFFECT_ROWS; i++) {
        const GridRow *row = table->layout.effects[i];
        Truth truth = TRUTH_FALSE;
        if (row != NULL && !read_cell(table, row, column, true, &truth))
            return false;
        if (row != NULL && blamed == table->layout.header)
            blamed = row;
        if (truth == TRUTH_TRUE && read->effect != EFFECT_UNSTATED) {
            problem_set(table->draft.problem, "two effects, E%d and E%d; exactly one must be true",
                        (int)read->effect, i + 1);
            return locate(table, row, column);
        }
        if (truth == TRUTH_TRUE)
            read->effect = (Effect)(EFFECT_STAY + i);
    }
    if (read->effect != EFFECT_UNSTATED)
        return true;
    problem_set(table->draft.problem, "no effect; exactly one of E1 to E4 must be true");
    return locate(table, blamed, column);
}

static bool read_example(Table *table, size_t column)
{
    static DraftSetter *const setters[EXAMPLE_ROWS] = {
        [ROW_GAME] = draft_set_game,       [ROW_PROFILE] = draft_set_profiles,
        [ROW_OPTIONS] = draft_set_options, [ROW_RULE] = draft_set_rules,
        [ROW_ABOUT] = draft_set_about,     [ROW_POSITION] = draft_set_position,
        [ROW_HISTORY] = draft_set_history, [ROW_MOVE] = draft_set_move};
    for (int i = 0; i < EXAMPLE_ROWS; i++) {
        const GridRow *row = table->layout.examples[i];
        if (row == NULL)
            continue;
        const char *cell = grid_cell(row, row->count == FIRST_COLUMN ? 1 : column);
        if (read_truth(cell, false) != TRUTH_EITHER && !setters[i](&table->draft, cell))
            return locate(table, row, column);
    }
    return true;
}

static bool read_column(Table *table, size_t column)
{
    const GridRow *header = table->layout.header;
    const GridRow *moves = table->layout.examples[ROW_MOVE];
    table->columns = make_room(table->columns, table->count, sizeof *table->columns);
    TableColumn *read = &table->columns[table->count++];
    *read = (TableColumn){.name = header->cells[column]};
    Case *c = &table->draft.c;
    draft_begin(&table->draft, &table->variants, table->file, moves->line);
    if (!read_causes(table, column, read) || !read_effect(table, column, read) ||
        !read_example(table, column))
        return false;

    c->expect.effect = read->effect;
    if (read->effect == EFFECT_STAY && c->rule_count > 0)
        c->expect.reason = c->rules[0];
    Text id = {0};
    text_format(&id, "%s-%s", text_string(&table->stem), read->name);
    bool named = draft_set_id(&table->draft, id.chars) || locate(table, header, column);
    text_free(&id);
    c->column = c->id;
    return named && (draft_finish(&table->draft) || locate(table, moves, column));
}

/* A value under no name means that cells have slipped, and nothing in the row can be trusted. */
static bool check_row_fits(const Table *table, const GridRow *row)
{
    const GridRow *header = table->layout.header;
    for (size_t i = FIRST_COLUMN; row != NULL && i < row->count; i++) {
        if (*row->cells[i] != '\0' && *grid_cell(header, i) == '\0')
            return FAIL_AT(table->draft.problem, table->file, row->line,
                           "cell %zu, '%.80s', is in a column that the header on line %d does not "
                           "name; text with a separator in it needs quotes",
                           i + 1, row->cells[i], header->line);
    }
    return true;
}

static bool check_rows_fit(const Table *table)
{
    const TableLayout *layout = &table->layout;
    bool fit = true;
    for (size_t i = 0; fit && i < layout->cause_count; i++)
        fit = check_row_fits(table, layout->causes[i]);
    for (size_t i = 0; fit && i < EFFECT_ROWS; i++)
        fit = check_row_fits(table, layout->effects[i]);
    for (size_t i = 0; fit && i < EXAMPLE_ROWS; i++)
        fit = check_row_fits(table, layout->examples[i]);
    return fit;
}

static bool read_columns(Table *table)
{
    const TableLayout *layout = &table->layout;
    for (size_t column = FIRST_COLUMN; column < layout->header->count; column++) {
        if (*layout->header->cells[column] != '\0' && !read_column(table, column))
            return false;
    }

    /* A table without causes is a plain list of examples. */
    const TableColumn *pair[2];
    if (layout->cause_count == 0 ||
        !find_overlap(table->columns, table->count, layout->cause_count, pair))
        return true;
    return FAIL_AT(table->draft.problem, table->file, layout->header->line,
                   "columns %.80s and %.80s overlap and disagree: no cause tells them apart, but "
                   "one has effect E%d and the other E%d",
                   pair[0]->name, pair[1]->name, (int)pair[0]->effect, (int)pair[1]->effect);
}

bool table_read(Suite *suite, const char *file, const Text *source, const Game *game,
                Problem *problem)
{
    Table table = {.file = file,
                   .variants = variant_set_default(game),
                   .draft = {.suite = suite, .problem = problem}};
    /* A file unpacked from a Windows archive may have its name in GBK. */
    int unused;
    text_add_bytes(&table.stem, file_name(file), (size_t)(file_extension(file) - file_name(file)));
    decode_text(&table.stem, &unused);

    bool read = grid_read(&table.grid, file, source, problem) &&
                table_layout_find(&table.layout, &table.grid, file, problem) &&
                check_rows_fit(&table) && read_columns(&table);
    free(table.columns);
    grid_free(&table.grid);
    text_free(&table.stem);
    text_free(&table.draft.spelled);
    return read;
}
