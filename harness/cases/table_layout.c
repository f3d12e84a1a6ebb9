#include "cases/table_layout.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *const example_names[EXAMPLE_ROWS][5] = {
    [ROW_GAME] = {"game", "棋种", "棋種"},       [ROW_PROFILE] = {"profile", "规则档", "規則檔"},
    [ROW_OPTIONS] = {"options", "选项", "選項"}, [ROW_RULE] = {"rule", "rules", "规则", "規則"},
    [ROW_ABOUT] = {"about", "说明", "說明"},     [ROW_POSITION] = {"position", "fen", "局面"},
    [ROW_HISTORY] = {"history", "历史", "歷史"}, [ROW_MOVE] = {"move", "着法", "著法", "走法"},
};

Truth truth_read(const char *cell, bool in_effect_row)
{
    static const char *const spellings[][16] = {
        [TRUTH_FALSE] = {"0", "N", "F", "否", "no", "false", "0.0", "0,0", "假", "×", "✗", "✘"},
        [TRUTH_TRUE] = {"1", "Y", "T", "是", "yes", "true", "1.0", "1,0", "真", "√", "✓", "✔"},
        [TRUTH_EITHER] = {"", "-", "--", "/"}};
    for (Truth truth = TRUTH_FALSE; truth <= TRUTH_EITHER; truth++) {
        if (find_name(spellings[truth], cell) >= 0)
            return truth;
    }
    return in_effect_row && is_same_any_case(cell, "X") ? TRUTH_TRUE : TRUTH_UNREADABLE;
}

/* Whether a cell is the name, alone or before a colon. */
static bool is_named(const char *cell, const char *const *names)
{
    size_t length = strcspn(cell, ":");
    for (; *names != NULL; names++) {
        if (strlen(*names) == length && strncasecmp(cell, *names, length) == 0)
            return true;
    }
    return false;
}

/* From 0 for "E1", which more words may follow; -1 for a cell that names no effect. */
static int find_effect(const char *cell)
{
    bool is_effect = (cell[0] == 'E' || cell[0] == 'e') && cell[1] >= '1' &&
                     cell[1] < '1' + EFFECT_ROWS && !isalnum((unsigned char)cell[2]);
    return is_effect ? cell[1] - '1' : -1;
}

/* Where the layout keeps the effect or example row of this name; NULL for other names. */
static const GridRow **named_slot(TableLayout *layout, const char *name)
{
    int effect = find_effect(name);
    if (effect >= 0)
        return &layout->effects[effect];
    for (int i = 0; i < EXAMPLE_ROWS; i++) {
        if (is_named(name, example_names[i]))
            return &layout->examples[i];
    }
    return NULL;
}

bool table_is_note_name(const char *name)
{
    static const char *const names[] = {"note", "notes", "comment", "comments", "remark", "remarks",
                                        "注",   "註",    "备注",    "備註",     NULL};
    return is_named(name, names);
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

/* Textbooks call a table's columns its rules, so a header may start as the row 'rule' does. Only
 * that row has rule ids, which have a dot. */
static bool may_be_header(TableLayout *layout, const GridRow *row)
{
    const GridRow **slot = named_slot(layout, row->cells[0]);
    if (slot != &layout->examples[ROW_RULE])
        return slot == NULL && !table_is_note_name(row->cells[0]);
    for (size_t i = FIRST_COLUMN; i < row->count; i++) {
        if (strchr(row->cells[i], '.') != NULL)
            return false;
    }
    return truth_read(grid_cell(row, FIRST_COLUMN), false) != TRUTH_EITHER;
}

/* Of the unnamed rows above the first numbered one, the one that names the most columns. */
static const GridRow *find_header(TableLayout *layout, const Grid *grid)
{
    const GridRow *header = NULL;
    size_t most = 1;
    for (size_t i = 0; i < grid->count && !is_numbered(&grid->rows[i]); i++) {
        const GridRow *row = &grid->rows[i];
        size_t named = count_column_cells(row);
        if (named >= most && may_be_header(layout, row) &&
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
        return FAIL(
            problem,
            "unknown row '%.80s'; expected C... for a cause, N... for a node, E1 to E4, "
            "position, move, game, profile, options, history, rule or about; a note starts with '#'",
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

    /* Otherwise a table that lacks descriptions would silently lose its first column. */
    Truth description = truth_read(grid_cell(row, 1), true);
    if (find_effect(name) >= 0 && description == TRUTH_TRUE)
        return FAIL(problem, "a row's second cell describes it; the columns start at the third");
    return true;
}

/* The leftmost column that names an effect, or 0 if none does. */
static size_t find_name_column(const Grid *grid)
{
    size_t column = SIZE_MAX;
    for (size_t i = 0; i < grid->count; i++) {
        for (size_t j = 0; j < grid->rows[i].count && j < column; j++) {
            if (find_effect(grid->rows[i].cells[j]) >= 0)
                column = j;
        }
    }
    return column == SIZE_MAX ? 0 : column;
}

/* The row that names both the effects and the move, as the top of a table on its side does; or
 * NULL. */
static const GridRow *find_transposed_header(const Grid *grid)
{
    for (size_t i = 0; i < grid->count; i++) {
        const GridRow *row = &grid->rows[i];
        size_t effects = 0;
        bool has_move = false;
        for (size_t j = 0; j < row->count; j++) {
            effects += find_effect(row->cells[j]) >= 0;
            has_move |= is_named(row->cells[j], example_names[ROW_MOVE]);
        }
        if (effects > 1 && has_move)
            return row;
    }
    return NULL;
}

bool table_layout_find(TableLayout *layout, Grid *grid, const char *file, Problem *problem)
{
    size_t name_column = find_name_column(grid);
    const GridRow *transposed = name_column > 0 ? find_transposed_header(grid) : NULL;
    if (transposed != NULL)
        return FAIL_AT(
            problem, file, transposed->line,
            "the table is on its side: each cause and effect is a row, and each case a column; transpose it");
    grid_drop_columns(grid, name_column);

    const GridRow *header = find_header(layout, grid);
    if (header == NULL)
        return FAIL_AT(problem, file, grid->count > 0 ? grid->rows[0].line : 1,
                       "no header: a table starts with a row such as 'row,text,1,2,3' that names "
                       "its columns, with commas, semicolons or tabs between the cells");
    layout->header = header;

    for (const GridRow *row = grid->rows; row < grid->rows + grid->count; row++) {
        bool is_title = row < header &&
                        (named_slot(layout, row->cells[0]) == NULL || may_be_header(layout, row));
        if (is_title || is_note(row) || repeats_header(row, header))
            continue;
        if (!place_row(layout, row, problem))
            return LOCATE(problem, file, row->line);
    }
    return layout->examples[ROW_MOVE] != NULL ||
           FAIL_AT(problem, file, header->line,
                   "the table has no row 'move', which gives each column's example");
}
