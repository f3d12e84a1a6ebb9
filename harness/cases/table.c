#include "cases/table.h"

#include "base/encoding.h"
#include "base/file.h"
#include "cases/draft.h"
#include "cases/overlap.h"
#include "cases/table_layout.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *file;
    Text stem;
    Grid grid;
    TableLayout layout;
    VariantSet variants;
    Draft draft;
    Case shared; /* what the second cells say; no game until they have been read */
    TableColumn *columns;
    size_t count;
} TableReader;

/* Says that the problem lies in a column's cell of this row. */
static bool locate(const TableReader *table, const GridRow *row, size_t column)
{
    return FAIL_WITHIN(table->draft.problem, "%s:%d: column %.80s: ", table->file, row->line,
                       table->layout.header->cells[column]);
}

/* A guess at how a cell came to be no truth value, or "". */
static const char *likely_typo(const char *cell)
{
    if (*cell == '?')
        return _("; a spreadsheet writes ? for what its encoding lacks, so save as CSV UTF-8");
    if (strpbrk(cell, ",;") != NULL)
        return _("; is a separator in it full-width, or unlike the file's others?");
    return "";
}

static bool read_cell(const TableReader *table, const GridRow *row, size_t column,
                      bool in_effect_row, Truth *truth)
{
    *truth = truth_read(grid_cell(row, column), in_effect_row);
    if (*truth != TRUTH_UNREADABLE)
        return true;
    problem_set(table->draft.problem,
                "'%.80s' in row %.80s is not true (1, Y, T, 是, √%s), false (0, N, F, 否) or "
                "either (-)%s",
                row->cells[column], row->cells[0], in_effect_row ? _(", X") : "",
                likely_typo(row->cells[column]));
    return locate(table, row, column);
}

static bool read_causes(TableReader *table, size_t column, TableColumn *read)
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

static bool read_effect(const TableReader *table, size_t column, TableColumn *read)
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

static DraftSetter *const setters[EXAMPLE_ROWS] = {
    [ROW_GAME] = draft_set_game,       [ROW_PROFILE] = draft_set_profiles,
    [ROW_OPTIONS] = draft_set_options, [ROW_RULE] = draft_set_rules,
    [ROW_ABOUT] = draft_set_about,     [ROW_POSITION] = draft_set_position,
    [ROW_HISTORY] = draft_set_history, [ROW_MOVE] = draft_set_move};

static bool is_blank(const GridRow *row, size_t column)
{
    return row == NULL || truth_read(grid_cell(row, column), false) == TRUTH_EITHER;
}

static bool read_own_cell(TableReader *table, int which, size_t column)
{
    const GridRow *row = table->layout.examples[which];
    return is_blank(row, column) || setters[which](&table->draft, row->cells[column]) ||
           locate(table, row, column);
}

/* Alone in its row, the second cell must be a value. Beside others it describes the row, unless it
 * reads as a value: then it holds for the columns that have none. */
static bool read_second_cell(TableReader *table, int which)
{
    const GridRow *row = table->layout.examples[which];
    if (is_blank(row, 1))
        return true;
    if (row->count == FIRST_COLUMN)
        return setters[which](&table->draft, row->cells[1]) ||
               FAIL_WITHIN(table->draft.problem,
                           "%s:%d: a lone second cell holds for every column, but ", table->file,
                           row->line);
    Case before = table->draft.c;
    if (which == ROW_ABOUT || !setters[which](&table->draft, row->cells[1]))
        table->draft.c = before;
    return true;
}

/* The second cells are read once, so that many columns can share a long history or text. */
static bool take_shared_values(TableReader *table)
{
    Case *c = &table->draft.c;
    if (case_game(&table->shared) == case_game(c)) {
        table->shared.variants = c->variants;
        *c = table->shared;
        return true;
    }
    for (int i = ROW_RULE; i < EXAMPLE_ROWS; i++) {
        if (!read_second_cell(table, i))
            return false;
    }
    table->shared = *c;
    return true;
}

static bool read_example(TableReader *table, size_t column)
{
    bool read = true;
    for (int i = ROW_GAME; read && i < ROW_RULE; i++)
        read = is_blank(table->layout.examples[i], column) ? read_second_cell(table, i)
                                                           : read_own_cell(table, i, column);
    read = read && take_shared_values(table);
    for (int i = ROW_RULE; read && i < EXAMPLE_ROWS; i++)
        read = read_own_cell(table, i, column);
    return read;
}

static bool read_column(TableReader *table, size_t column)
{
    const GridRow *header = table->layout.header;
    const GridRow *moves = table->layout.examples[ROW_MOVE];
    table->columns = array_make_room(table->columns, table->count, sizeof *table->columns);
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
    const char *id =
        arena_format(&table->grid.arena, "%s-%s", text_string(&table->stem), read->name);
    if (!draft_set_id(&table->draft, id))
        return locate(table, header, column);
    c->column = c->id;
    return draft_finish(&table->draft) || locate(table, moves, column);
}

/* A value in a column that has no name means that the row's cells have shifted. */
static bool check_row_fits(const TableReader *table, const GridRow *row)
{
    const GridRow *header = table->layout.header;
    if (row != NULL && row->has_wide_comma && row->count > FIRST_COLUMN &&
        row->width < header->count)
        return FAIL_AT(
            table->draft.problem, table->file, row->line,
            "the row is shorter than the header and has a full-width comma ，; change that to ',' or add the missing cells");
    for (size_t i = FIRST_COLUMN; row != NULL && i < row->count; i++) {
        if (*row->cells[i] != '\0' && *grid_cell(header, i) == '\0')
            return FAIL_AT(table->draft.problem, table->file, row->line,
                           "cell %zu, '%.80s', is in a column that the header on line %d does not "
                           "name; text with a separator in it needs quotes",
                           i + 1, row->cells[i], header->line);
    }
    return true;
}

static bool check_rows_fit(const TableReader *table)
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

static bool read_columns(TableReader *table)
{
    const TableLayout *layout = &table->layout;
    for (size_t column = FIRST_COLUMN; column < layout->header->count; column++) {
        const char *name = layout->header->cells[column];
        if (*name != '\0' && !table_is_note_name(name) && !read_column(table, column))
            return false;
    }

    /* A table without causes is a plain list of examples. */
    const TableColumn *pair[2];
    if (layout->cause_count == 0 ||
        !overlap_find(table->columns, table->count, layout->cause_count, pair))
        return true;
    return FAIL_AT(table->draft.problem, table->file, layout->header->line,
                   "columns %.80s and %.80s overlap and disagree: no cause tells them apart, but "
                   "one has effect E%d and the other E%d",
                   pair[0]->name, pair[1]->name, (int)pair[0]->effect, (int)pair[1]->effect);
}

/* Notepad may have added .txt to the name, and a file unpacked from a Windows archive may have its
 * name in GBK. */
static void write_stem(Text *stem, const char *file)
{
    text_add_bytes(stem, file_name(file), (size_t)(file_extension(file) - file_name(file)));
    if (is_same_any_case(file_extension(stem->chars), ".csv"))
        text_cut(stem, stem->length - strlen(".csv"));
    int unused;
    encoding_decode_text(stem, &unused);
}

bool table_read(Suite *suite, const char *file, const Text *source, const Game *game,
                Problem *problem)
{
    TableReader table = {.file = file,
                         .variants = variant_set_default(game),
                         .draft = {.suite = suite, .problem = problem}};
    write_stem(&table.stem, file);

    bool read = grid_read(&table.grid, file, source, problem) &&
                table_layout_find(&table.layout, &table.grid, file, problem) &&
                check_rows_fit(&table) && read_columns(&table);
    free(table.columns);
    grid_free(&table.grid);
    text_free(&table.stem);
    text_free(&table.draft.spelled);
    return read;
}
