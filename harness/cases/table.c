#include "cases/table.h"

#include "base/encoding.h"
#include "base/file.h"
#include "cases/draft.h"
#include "cases/overlap.h"
#include "cases/table_file.h"
#include "cases/table_notes.h"

#include <stdlib.h>
#include <string.h>

enum {
    NAMES_IN_WARNING = 10
};

typedef struct {
    const char *file;
    Text stem;
    const TableLayout *layout;
    VariantSet variants;
    Draft draft;
    Case shared;                  /* what the second cells say; no game until they have been read */
    bool describes[EXAMPLE_ROWS]; /* the row's second cell has been found to be a description */
    Text at_opening;              /* the first few columns that were given no position */
    size_t at_opening_count, first_at_opening;
    TableColumn *columns;
    size_t count;
} TableReader;

static bool locate_cell(const TableReader *table, const GridRow *row, size_t column)
{
    return grid_locate(table->layout->grid, table->file, row, column, table->draft.problem);
}

/* Says that the problem lies in a column's cell of this row. */
static bool locate(const TableReader *table, const GridRow *row, size_t column)
{
    problem_prefix(table->draft.problem,
                   table->layout->grid->lines != NULL ? _("case %.80s: ") : _("column %.80s: "),
                   table->layout->header->cells[column]);
    return locate_cell(table, row, column);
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

static bool is_blank(const GridRow *row, size_t column)
{
    return row == NULL || truth_read(grid_cell(row, column), false) == TRUTH_EITHER;
}

static bool read_causes(TableReader *table, size_t column, TableColumn *read)
{
    uint8_t *causes = arena_allocate(&table->layout->grid->arena, table->layout->cause_count);
    read->causes = causes;
    for (size_t i = 0; i < table->layout->cause_count; i++) {
        Truth truth;
        if (!read_cell(table, table->layout->causes[i], column, false, &truth))
            return false;
        causes[i] = (uint8_t)truth;
    }
    return true;
}

/* The row 'effect' has been read, if the table has one. */
static bool read_effect(TableReader *table, size_t column)
{
    Effect *effect = &table->draft.c.expect.effect;
    const GridRow *blamed = table->layout->examples[ROW_EFFECT];
    for (int i = 0; i < EFFECT_ROWS; i++) {
        const GridRow *row = table->layout->effects[i];
        Truth truth = TRUTH_FALSE;
        if (row != NULL && !read_cell(table, row, column, true, &truth))
            return false;
        blamed = blamed != NULL ? blamed : row;
        if (truth == TRUTH_TRUE && *effect != EFFECT_UNSTATED && (int)*effect != i + 1) {
            problem_set(table->draft.problem, "two effects, E%d and E%d; exactly one must be true",
                        (int)*effect, i + 1);
            return locate(table, row, column);
        }
        if (truth == TRUTH_TRUE)
            *effect = (Effect)(EFFECT_STAY + i);
    }
    if (*effect != EFFECT_UNSTATED)
        return true;
    problem_set(
        table->draft.problem,
        "no effect; exactly one of E1 to E4 must be true, or 'effect' must be stay, move, capture or win");
    return locate(table, blamed != NULL ? blamed : table->layout->header, column);
}

/* The turn and the board are read together, by read_board, and texts by set_cell. */
static DraftSetter *const setters[EXAMPLE_ROWS] = {
    [ROW_GAME] = draft_set_game,         [ROW_PROFILE] = draft_set_profiles,
    [ROW_OPTIONS] = draft_set_options,   [ROW_RULE] = draft_set_rules,
    [ROW_ABOUT] = draft_set_about,       [ROW_POSITION] = draft_set_position,
    [ROW_HISTORY] = draft_set_history,   [ROW_MOVE] = draft_set_move,
    [ROW_NOTATION] = draft_set_notation, [ROW_EFFECT] = draft_expect_effect,
    [ROW_REASON] = draft_expect_reason};

static bool is_board_row(int which)
{
    return which == ROW_TURN || which == ROW_BOARD;
}

static bool set_cell(TableReader *table, int which, const char *cell)
{
    if (setters[which] != NULL)
        return setters[which](&table->draft, cell);
    return draft_expect_texts(&table->draft, table_example_name((ExampleRow)which), cell);
}

/* The column's own cell, or else the second. */
static size_t cell_for(const GridRow *row, size_t column)
{
    return is_blank(row, column) && row != NULL && row->count == FIRST_COLUMN ? 1 : column;
}

static bool read_board(TableReader *table, size_t column)
{
    const GridRow *const *rows = table->layout->examples;
    const size_t board = cell_for(rows[ROW_BOARD], column);
    const size_t turn = cell_for(rows[ROW_TURN], column);
    Problem *problem = table->draft.problem;
    if (is_blank(rows[ROW_BOARD], board))
        return is_blank(rows[ROW_TURN], turn) || (turn == 1 && rows[ROW_BOARD] != NULL) ||
               FAIL(problem, "'turn' goes with 'board'; a position states its own") ||
               locate(table, rows[ROW_TURN], column);
    if (!is_blank(rows[ROW_POSITION], column))
        problem_set(problem, "a case has 'position' or 'board', not both");
    else if (is_blank(rows[ROW_TURN], turn))
        problem_set(problem, "'board' needs 'turn', the side to move");
    else if (draft_set_board(&table->draft, rows[ROW_BOARD]->cells[board],
                             rows[ROW_TURN]->cells[turn]))
        return true;
    return locate(table, rows[ROW_BOARD], column);
}

static bool read_own_cell(TableReader *table, int which, size_t column)
{
    const GridRow *row = table->layout->examples[which];
    if (is_board_row(which))
        return which == ROW_TURN || read_board(table, column);
    return is_blank(row, column) || set_cell(table, which, row->cells[column]) ||
           locate(table, row, column);
}

static bool has_blank_case(const TableLayout *layout, const GridRow *row)
{
    for (size_t i = 0; i < layout->header->count; i++) {
        if (table_layout_is_case(layout, i) && is_blank(row, i))
            return true;
    }
    return false;
}

/* Alone in its row, the second cell must be a value. Beside others it describes the row, unless it
 * reads as a value: then it holds for the columns that have none. */
static bool read_second_cell(TableReader *table, int which)
{
    const GridRow *row = table->layout->examples[which];
    if (is_blank(row, 1) || is_board_row(which))
        return true;
    if (row->count == FIRST_COLUMN)
        return set_cell(table, which, row->cells[1]) ||
               FAIL_WITHIN(table->draft.problem,
                           "a lone second cell holds for every column, but ") ||
               locate_cell(table, row, 1);
    Case before = table->draft.c;
    if (which != ROW_ABOUT && which != ROW_EFFECT && set_cell(table, which, row->cells[1]))
        return true;
    table->draft.c = before;
    if (table->describes[which])
        return true;
    table->describes[which] = !table_notes_is_mistyped_value((ExampleRow)which, row->cells[1]) ||
                              !has_blank_case(table->layout, row);
    return table->describes[which] ||
           FAIL_WITHIN(table->draft.problem,
                       "the second cell holds for the columns that have none, but ") ||
           locate_cell(table, row, 1);
}

/* The second cells are read once, so that many columns can share a long history or text. */
static bool take_shared_values(TableReader *table)
{
    Case *c = &table->draft.c;
    if (case_game(&table->shared) == case_game(c)) {
        table->shared.variants = c->variants;
        table->shared.line = c->line;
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
        read = is_blank(table->layout->examples[i], column) ? read_second_cell(table, i)
                                                            : read_own_cell(table, i, column);
    read = read && take_shared_values(table);
    for (int i = ROW_RULE; read && i < EXAMPLE_ROWS; i++)
        read = read_own_cell(table, i, column);
    return read;
}

static void note_opening(TableReader *table, size_t column)
{
    if (table->at_opening_count++ == 0)
        table->first_at_opening = column;
    if (table->at_opening_count <= NAMES_IN_WARNING)
        text_format(&table->at_opening, "%s%s-%s", table->at_opening_count > 1 ? ", " : "",
                    text_string(&table->stem), table->layout->header->cells[column]);
    else if (table->at_opening_count == NAMES_IN_WARNING + 1)
        text_add(&table->at_opening, "…");
}

/* A merged cell that is saved as CSV leaves its value to the first of its columns alone. */
static void warn_of_opening(const TableReader *table)
{
    const GridRow *const *rows = table->layout->examples;
    if (table->at_opening_count == 0 || table->at_opening_count == table->count)
        return;
    problem_set(table->draft.problem,
                "no position for %.400s, though other cases have one, so the opening is used; "
                "write 'start' if that is meant, and fill in what was a merged cell",
                text_string(&table->at_opening));
    locate_cell(table, rows[rows[ROW_POSITION] != NULL ? ROW_POSITION : ROW_BOARD],
                table->first_at_opening);
    suite_warn(table->draft.suite, "%s", table->draft.problem->message);
}

static bool read_column(TableReader *table, size_t column)
{
    const GridRow *header = table->layout->header;
    const GridRow *moves = table->layout->examples[ROW_MOVE];
    table->columns = array_make_room(table->columns, table->count, sizeof *table->columns);
    TableColumn *read = &table->columns[table->count++];
    *read = (TableColumn){.name = header->cells[column]};
    Case *c = &table->draft.c;
    draft_begin(&table->draft, &table->variants, table->file,
                grid_line(table->layout->grid, moves, column));
    if (!read_causes(table, column, read) || !read_example(table, column) ||
        !read_effect(table, column))
        return false;

    if (c->position == NULL)
        note_opening(table, column);
    read->effect = c->expect.effect;
    if (read->effect == EFFECT_STAY && c->expect.reason == NULL && c->rule_count > 0)
        c->expect.reason = c->rules[0];
    const char *id =
        arena_format(&table->layout->grid->arena, "%s-%s", text_string(&table->stem), read->name);
    if (!draft_set_id(&table->draft, id))
        return locate(table, header, column);
    c->column = c->id;
    return draft_finish(&table->draft) || locate(table, moves, column);
}

/* A value in a column that has no name means that the row's cells have shifted. */
static bool check_row_fits(const TableReader *table, const GridRow *row)
{
    const GridRow *header = table->layout->header;
    if (row != NULL && row->has_wide_comma && row->count > FIRST_COLUMN &&
        row->width < header->count)
        return FAIL_AT(
            table->draft.problem, table->file, row->line,
            "the row is shorter than the header and has a full-width comma ，; change that to ',' or add the missing cells");
    for (size_t i = FIRST_COLUMN; row != NULL && i < row->count; i++) {
        if (*row->cells[i] != '\0' && *grid_cell(header, i) == '\0')
            return FAIL(table->draft.problem,
                        "cell %zu, '%.80s', is in a column that the header on line %d does not "
                        "name; text with a separator in it needs quotes",
                        i + 1, row->cells[i], header->line) ||
                   locate_cell(table, row, i);
    }
    return true;
}

static bool check_rows_fit(const TableReader *table)
{
    const TableLayout *layout = table->layout;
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
    const TableLayout *layout = table->layout;
    for (size_t i = 0; i < layout->cause_count; i++) {
        if (!is_same_any_case(layout->causes[i]->cells[0], "check"))
            continue;
        problem_set(table->draft.problem,
                    "took 'check' for a cause; only a case file can expect a check");
        locate_cell(table, layout->causes[i], 0);
        suite_warn(table->draft.suite, "%s", table->draft.problem->message);
    }
    for (size_t column = FIRST_COLUMN; column < layout->header->count; column++) {
        if (table_layout_is_case(layout, column) && !read_column(table, column))
            return false;
    }

    warn_of_opening(table);

    /* A table without causes is a plain list of examples. */
    const TableColumn *pair[2];
    if (layout->cause_count == 0 ||
        !overlap_find(table->columns, table->count, layout->cause_count, pair))
        return true;
    return FAIL(table->draft.problem,
                "columns %.80s and %.80s overlap and disagree: no cause tells them apart, but "
                "one has effect E%d and the other E%d",
                pair[0]->name, pair[1]->name, (int)pair[0]->effect, (int)pair[1]->effect) ||
           locate_cell(table, layout->header, 0);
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
    TableFile tables = {0};
    bool read = table_file_read(&tables, suite, file, source, problem);
    for (size_t i = 0; read && i < tables.count; i++) {
        TableReader table = {.file = file,
                             .layout = &tables.tables[i],
                             .variants = variant_set_default(game),
                             .draft = {.suite = suite, .problem = problem}};
        write_stem(&table.stem, file);
        if (tables.count > 1)
            text_format(&table.stem, "-%s", table.layout->grid->sheet);
        read = table_notes_check(table.layout, suite, file, problem) && check_rows_fit(&table) &&
               read_columns(&table);
        free(table.columns);
        text_free(&table.stem);
        text_free(&table.at_opening);
        text_free(&table.draft.spelled);
    }
    table_file_free(&tables);
    return read;
}
