#include "cases/table_layout.h"

#include <ctype.h>
#include <string.h>

static const char *const example_names[EXAMPLE_ROWS][4] = {
    [ROW_GAME] = {"game", "棋种"},       [ROW_PROFILE] = {"profile"},
    [ROW_OPTIONS] = {"options", "选项"}, [ROW_RULE] = {"rule", "rules", "规则"},
    [ROW_ABOUT] = {"about", "说明"},     [ROW_POSITION] = {"position", "局面"},
    [ROW_HISTORY] = {"history", "历史"}, [ROW_MOVE] = {"move", "着法", "走法"},
};

static const char *const effect_row_names[] = {"E1", "E2", "E3", "E4", NULL};

Truth read_truth(const char *cell, bool in_effect_row)
{
    static const char *const spellings[][12] = {
        [TRUTH_FALSE] = {"0", "N", "F", "否", "no", "false", "0.0", "0,0", "假"},
        [TRUTH_TRUE] = {"1", "Y", "T", "是", "yes", "true", "1.0", "1,0", "真", "√", "✓"},
        [TRUTH_EITHER] = {"", "-", "--"}};
    for (Truth truth = TRUTH_FALSE; truth <= TRUTH_EITHER; truth++) {
        if (find_name(spellings[truth], cell) >= 0)
            return truth;
    }
    return in_effect_row && is_same_any_case(cell, "X") ? TRUTH_TRUE : TRUTH_UNREADABLE;
}

/* Where the layout keeps the effect or example row of this name; NULL for other names. */
static const GridRow **named_slot(TableLayout *layout, const char *name)
{
    int effect = find_name(effect_row_names, name);
    if (effect >= 0)
        return &layout->effects[effect];
    for (int i = 0; i < EXAMPLE_ROWS; i++) {
        if (find_name(example_names[i], name) >= 0)
            return &layout->examples[i];
    }
    return NULL;
}

static bool is_note(const GridRow *row)
{
    return row->count == 1 || row->cells[0][0] == '#';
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
    while (i < row->count && read_truth(row->cells[i], false) != TRUTH_UNREADABLE)
        i++;
    return i == row->count;
}

/* Of the unnamed rows above the first numbered one, the one that names the most columns. */
static const GridRow *find_header(TableLayout *layout, const Grid *grid)
{
    const GridRow *header = NULL;
    size_t most = 1;
    for (size_t i = 0; i < grid->count && !is_numbered(&grid->rows[i]); i++) {
        const GridRow *row = &grid->rows[i];
        size_t named = count_column_cells(row);
        if (named >= most && named_slot(layout, row->cells[0]) == NULL &&
            (header == NULL || !has_only_truths(row) || named > most)) {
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

/* The textbooks name an intermediate node by its number alone. */
static bool is_cause_name(const char *name)
{
    uint64_t number;
    return (name[0] != '\0' && strchr("CcNn", name[0]) != NULL) ||
           read_number(name, UINT64_MAX, &number);
}

static bool place_row(TableLayout *layout, const GridRow *row, Problem *problem)
{
    const char *name = row->cells[0];
    const GridRow **slot = named_slot(layout, name);
    if (slot == NULL && !is_cause_name(name))
        return FAIL(problem,
                    "unknown row '%.80s'; expected C... for a cause, N... for a node, E1 to E4, "
                    "position, move, game, profile, options, history, rule or about",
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
    if (*slot != NULL)
        return FAIL(problem, "duplicate row '%.80s'; it is on line %d too", name, (*slot)->line);
    *slot = row;

    /* Otherwise the first column would be lost without a word. */
    Truth description = read_truth(grid_cell(row, 1), true);
    if (find_name(effect_row_names, name) >= 0 && description == TRUTH_TRUE)
        return FAIL(problem, "a row's second cell describes it; the columns start at the third");
    return true;
}

bool table_layout_find(TableLayout *layout, const Grid *grid, const char *file, Problem *problem)
{
    const GridRow *header = find_header(layout, grid);
    if (header == NULL)
        return FAIL_AT(problem, file, grid->count > 0 ? grid->rows[0].line : 1,
                       "no header: a table starts with a row such as 'row,text,1,2,3' that names "
                       "its columns, with commas, semicolons or tabs between the cells");
    layout->header = header;

    for (const GridRow *row = grid->rows; row < grid->rows + grid->count; row++) {
        bool is_title = row < header && named_slot(layout, row->cells[0]) == NULL;
        if (is_title || is_note(row) || repeats_header(row, header))
            continue;
        if (!place_row(layout, row, problem))
            return LOCATE(problem, file, row->line);
    }
    return layout->examples[ROW_MOVE] != NULL ||
           FAIL_AT(problem, file, header->line,
                   "the table has no row 'move', which gives each column's example");
}
