#include "cases/table_layout.h"

#include "cases/case_rows.h"
#include "cases/merged_cells.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

/* Where the layout keeps the effect or example row of this name; NULL for other names. */
static const GridRow **named_slot(TableLayout *layout, const char *name)
{
    int effect = table_find_effect(name);
    if (effect >= 0)
        return &layout->effects[effect];
    int example = table_find_example(name);
    return example >= 0 ? &layout->examples[example] : NULL;
}

/* Other rows of two cells are not notes, as one may be a misspelt 'profile' with its value. */
static bool is_note(const GridRow *row)
{
    const char *name = row->cells[0];
    return row->count == 1 || *name == '#' || table_is_note_name(name) ||
           (*name == '\0' && row->count == FIRST_COLUMN);
}

/* C1, N11, E2: the rows that no title and no header can be mistaken for. */
static bool is_numbered(const GridRow *row)
{
    const char *name = row->cells[0];
    return row->count > 1 && name[0] != '\0' && strchr("CcNnEe", name[0]) != NULL &&
           isdigit((unsigned char)name[1]);
}

static size_t count_column_cells(const GridRow *row)
{
    size_t count = 0;
    for (size_t i = FIRST_COLUMN; i < row->count; i++)
        count += *row->cells[i] != '\0';
    return count;
}

static bool has_only_truths(const GridRow *row)
{
    size_t i = FIRST_COLUMN;
    while (i < row->count && truth_read(row->cells[i], false) != TRUTH_UNREADABLE)
        i++;
    return i == row->count;
}

/* A position, a rule id or a move of Xiangqi, which few would name a column by. */
static bool has_value(const GridRow *row)
{
    for (size_t i = FIRST_COLUMN; i < row->count; i++) {
        const char *cell = row->cells[i];
        if (fnmatch("*/*/*/*/*/*", cell, 0) == 0 || fnmatch("[a-z]*.[a-z]*", cell, 0) == 0 ||
            fnmatch("[a-i][0-9][a-i][0-9]*", cell, 0) == 0)
            return true;
    }
    return false;
}

/* As in 1, R1 or 规则1. */
static bool is_first_number(const char *name)
{
    return is_same(name + strcspn(name, "0123456789"), "1") && !is_same_any_case(name, "E1");
}

/* Textbooks call a table's columns its rules, so a header may start as the row 'rule' does. Only
 * that row has rule ids, which have a dot. */
static bool may_be_header(TableLayout *layout, const GridRow *row)
{
    const GridRow **slot = named_slot(layout, row->cells[0]);
    if (slot == &layout->examples[ROW_ABOUT] || slot == &layout->examples[ROW_EFFECT] ||
        slot == &layout->examples[ROW_BOARD])
        return row->count > FIRST_COLUMN && is_first_number(row->cells[FIRST_COLUMN]);
    if (slot != &layout->examples[ROW_RULE])
        return slot == NULL && !table_is_note_name(row->cells[0]);
    for (size_t i = FIRST_COLUMN; i < row->count; i++) {
        if (strchr(row->cells[i], '.') != NULL)
            return false;
    }
    return truth_read(grid_cell(row, FIRST_COLUMN), false) != TRUTH_EITHER;
}

static bool states_effects(const GridRow *row)
{
    return row->count > FIRST_COLUMN && (table_find_example(row->cells[0]) == ROW_EFFECT ||
                                         table_find_effect(row->cells[0]) >= 0);
}

/* Of the unnamed rows above the causes and effects, the one that names the most columns. Of two, it
 * is the lower, unless that has values, and so is a row with a misspelt name. */
static const GridRow *find_header(TableLayout *layout, const Grid *grid)
{
    const GridRow *header = NULL;
    size_t most = 1;
    for (size_t i = 0; i < grid->count && !is_numbered(&grid->rows[i]); i++) {
        const GridRow *row = &grid->rows[i];
        if (header != NULL && states_effects(row) && !may_be_header(layout, row))
            break;
        size_t named = count_column_cells(row);
        if (named >= most && may_be_header(layout, row) &&
            (header == NULL || named > most || !(has_only_truths(row) || has_value(row)))) {
            header = row;
            most = named;
        }
    }
    return header;
}

static bool repeats_header(const GridRow *row, const GridRow *header)
{
    size_t i = 0;
    while (i < header->count && is_same(grid_cell(row, i), header->cells[i]))
        i++;
    return i == header->count && i == row->count;
}

static bool place_row(TableLayout *layout, const GridRow *row, Problem *problem)
{
    const char *name = row->cells[0];
    const GridRow **slot = named_slot(layout, name);
    if (slot == NULL && !table_is_cause_name(name) && layout->grid->lines != NULL)
        return FAIL(
            problem,
            "unknown column '%.80s'; expected id, C... for a cause, N... for a node, E1 to E4, "
            "effect, reason, position, board, turn, move, game, profile, options, history, rule or about; a column of notes is named 'note', or starts with '#'",
            name);
    if (slot == NULL && !table_is_cause_name(name))
        return FAIL(
            problem,
            "unknown row '%.80s'; expected C... for a cause, N... for a node, E1 to E4, "
            "effect, reason, position, board, turn, move, game, profile, options, history, rule or about; a note starts with '#'",
            name);
    if (slot == NULL) {
        size_t i = 0;
        while (i < layout->cause_count && !is_same_any_case(layout->causes[i]->cells[0], name))
            i++;
        if (i == MAX_CAUSE_ROWS)
            return FAIL(problem, "the table is over the limit of %d causes", MAX_CAUSE_ROWS);
        layout->cause_count += i == layout->cause_count;
        slot = &layout->causes[i];
    }
    if (*slot != NULL && layout->grid->lines != NULL)
        return FAIL(problem, "duplicate column '%.80s'", name);
    if (*slot != NULL)
        return FAIL(problem, "duplicate row '%.80s'; it is on line %d too", name, (*slot)->line);
    *slot = row;

    /* Otherwise a table that lacks descriptions would silently lose its first column. */
    Truth description = truth_read(grid_cell(row, 1), true);
    if (table_find_effect(name) >= 0 && description == TRUTH_TRUE)
        return FAIL(problem, "a row's second cell describes it; the columns start at the third");
    return true;
}

/* The leftmost column that names an effect as E1 to E4 do, or else the move; 0 if none does. */
static size_t find_name_column(const Grid *grid)
{
    size_t effect = SIZE_MAX;
    size_t move = SIZE_MAX;
    for (size_t at = 0; at < grid->count; at++) {
        const GridRow *row = &grid->rows[at];
        for (size_t i = 0; i < row->count && i < effect; i++) {
            const char *cell = row->cells[i];
            if ((unsigned char)*cell < 0x80 && table_find_effect(cell) >= 0)
                effect = i;
            if (i < move && i + 1 < row->count && table_find_example(cell) == ROW_MOVE)
                move = i;
        }
    }
    if (effect < FIRST_COLUMN || (effect != SIZE_MAX && effect <= move))
        return effect;
    return move == SIZE_MAX ? 0 : move;
}

bool table_layout_is_likely(const Grid *grid)
{
    if (case_rows_find_header(grid) != NULL)
        return true;
    const size_t names = find_name_column(grid);
    for (const GridRow *row = grid->rows; row < grid->rows + grid->count; row++) {
        const int example = table_find_example(grid_cell(row, names));
        if ((example == ROW_MOVE || example == ROW_POSITION) && row->count > names + FIRST_COLUMN)
            return true;
    }
    return false;
}

/* A row with only its name is a note, unless merged cells from the row above may fill it. */
static bool awaits_merged_cells(TableLayout *layout, const GridRow *row)
{
    const char *name = row->cells[0];
    const GridRow **slot = named_slot(layout, name);
    return layout->grid->merge_count > 0 && row->count == 1 && row > layout->header &&
           *name != '\0' && strlen(name) <= strlen("C99") && isdigit((unsigned char)name[1]) &&
           (slot != NULL ? *slot == NULL : table_is_cause_name(name));
}

static bool place_rows(TableLayout *layout, const char *file, Problem *problem)
{
    Grid *grid = layout->grid;
    const GridRow *header = layout->header;
    for (const GridRow *row = grid->rows; row < grid->rows + grid->count; row++) {
        bool is_title = row < header &&
                        (named_slot(layout, row->cells[0]) == NULL || may_be_header(layout, row));
        if (repeats_header(row, header))
            continue;
        if (is_title || (is_note(row) && !awaits_merged_cells(layout, row)))
            grid_append_note(grid, row);
        else if (!place_row(layout, row, problem))
            return grid_locate(grid, file, row, 0, problem);
    }
    if (layout->examples[ROW_MOVE] != NULL)
        return true;
    if (grid->lines != NULL)
        problem_set(problem, "the column 'move' is empty");
    else
        problem_set(
            problem,
            "the table has no row 'move', which gives each column's example, nor columns 'move' and 'effect' for a case on each row");
    return grid_locate(grid, file, header, 0, problem);
}

bool table_layout_find(TableLayout *layout, Grid *grid, const char *file, Problem *problem)
{
    layout->grid = grid;
    const GridRow *names = case_rows_find_header(grid);
    if (names != NULL && !case_rows_transpose(grid, names, file, problem))
        return false;
    if (names == NULL)
        grid_drop_columns(grid, find_name_column(grid));

    layout->header = names != NULL ? grid->rows : find_header(layout, grid);
    if (layout->header != NULL)
        return place_rows(layout, file, problem) && merged_cells_fill(layout, file, problem);
    problem_set(problem, "no header: a table starts with a row such as 'row,text,1,2,3' that names "
                         "its columns, with commas, semicolons or tabs between the cells");
    return grid_locate(grid, file, grid->count > 0 ? grid->rows : &(GridRow){.line = 1}, 0,
                       problem);
}

static bool is_among(const GridRow *const *rows, size_t count, const GridRow *row)
{
    while (count > 0 && rows[count - 1] != row)
        count--;
    return count > 0;
}

bool table_layout_has_row(const TableLayout *layout, const GridRow *row)
{
    return row == layout->header || is_among(layout->effects, EFFECT_ROWS, row) ||
           is_among(layout->examples, EXAMPLE_ROWS, row) ||
           (table_is_cause_name(row->cells[0]) &&
            is_among(layout->causes, layout->cause_count, row));
}

bool table_layout_is_case(const TableLayout *layout, size_t column)
{
    const char *name = grid_cell(layout->header, column);
    return column >= FIRST_COLUMN && *name != '\0' && !table_is_note_name(name);
}
