#include "cases/case_rows.h"

#include "base/words.h"
#include "cases/table_names.h"
#include "game/notation.h"

#include <stdlib.h>

#define NO_COLUMN SIZE_MAX

static bool column_names_move(const Grid *grid, size_t column)
{
    for (size_t i = 0; i < grid->count; i++) {
        if (table_find_example(grid_cell(&grid->rows[i], column)) == ROW_MOVE)
            return true;
    }
    return false;
}

/* "move" is also an effect, so "E2,move" and "effect,,move" may be rows of the other layout. There
 * the row 'move' has its name in the same column as theirs. */
const GridRow *case_rows_find_header(const Grid *grid)
{
    for (size_t at = 0; at < grid->count; at++) {
        const GridRow *row = &grid->rows[at];
        if (row->count > 2 && table_find_effect(row->cells[0]) >= 0 &&
            truth_read(row->cells[2], true) != TRUTH_UNREADABLE)
            return NULL;
        size_t move = NO_COLUMN;
        size_t effect = NO_COLUMN;
        int others = 0;
        bool has_truth = false;
        for (size_t i = 0; i < row->count; i++) {
            const char *cell = row->cells[i];
            int example = table_find_example(cell);
            has_truth |= truth_read(cell, true) <= TRUTH_TRUE && !table_is_id_name(cell);
            if (example == ROW_MOVE)
                move = move == NO_COLUMN ? i : move;
            else if (effect == NO_COLUMN && (example == ROW_EFFECT || table_find_effect(cell) >= 0))
                effect = i;
            else
                others += example >= 0 || (i == 0 && table_is_id_name(cell));
        }
        if (move == NO_COLUMN || has_truth || (*row->cells[0] == '#' && row->cells[0][1] != '\0'))
            continue;
        if (effect == NO_COLUMN && others < 2)
            continue;
        /* The other layout may have a case that is named "move". */
        if (move > 1 && effect != 0 && column_names_move(grid, 0))
            return NULL;
        /* A key to the effects, with no table, has a line such as "E2,move". */
        if (others == 0 && table_find_effect(row->cells[effect]) >= 0 &&
            (at + 1 == grid->count || truth_read(grid_cell(row + 1, effect), true) > TRUTH_TRUE))
            continue;
        return effect > move || others > 0 || !column_names_move(grid, effect) ? row : NULL;
    }
    return NULL;
}

/* The column that is named for it, or else a first one whose name means nothing else. */
static size_t find_id_column(const GridRow *header)
{
    for (size_t i = 0; i < header->count; i++) {
        if (table_is_id_name(header->cells[i]))
            return i;
    }
    const char *name = header->cells[0];
    return table_find_example(name) >= 0 || table_find_effect(name) >= 0 ||
                   table_is_cause_name(name) || table_is_note_name(name)
               ? NO_COLUMN
               : 0;
}

static bool repeats(const GridRow *row, const GridRow *header)
{
    size_t i = 0;
    while (i < row->count && is_same(row->cells[i], grid_cell(header, i)))
        i++;
    return i == row->count && i == header->count;
}

/* Whether a word of the text, after its first, is a move of some game. */
static bool lists_move(const char *text)
{
    Text word = {0};
    Text move = {0};
    bool found = false;
    words_next(&text, &word);
    while (!found && words_next(&text, &word)) {
        for (const Game *const *game = games; *game != NULL; game++)
            found |= (*game)->read_move(word.chars, &move, &(Problem){0}) ||
                     ((*game)->notation != NULL && (*game)->notation->is_well_formed(word.chars));
    }
    text_free(&word);
    text_free(&move);
    return found;
}

/* Text alone in the column of ids is a note, or a number that awaits its case. With a move in
 * it, it is a case whose cells have run together. */
static bool is_note(const GridRow *row, size_t id_column)
{
    const char *first = row->cells[0];
    return *first == '#' || table_is_note_name(first) ||
           (row->count == 1 && id_column == 0 && !lists_move(first));
}

/* As the second cells of the other layout do, the first row may describe the columns. */
static bool describes_columns(const GridRow *row, const GridRow *header, size_t id_column)
{
    static const char *const names[] = {"text", "description", "含义", "含義", "描述",
                                        "说明", "說明",        "内容", NULL};
    if (find_name(names, grid_cell(row, id_column)) >= 0)
        return true;
    bool has_words = false;
    for (size_t i = 0; i < header->count; i++) {
        const char *name = header->cells[i];
        if (table_find_example(name) == ROW_MOVE && *grid_cell(row, i) != '\0')
            return false;
        has_words |=
            table_find_effect(name) >= 0 && truth_read(grid_cell(row, i), true) == TRUTH_UNREADABLE;
    }
    return has_words;
}

static bool check_fits(const Grid *grid, const GridRow *row, const GridRow *header,
                       size_t id_column, const char *file, Problem *problem)
{
    if (row->count == 1 && lists_move(row->cells[0]))
        return FAIL(
                   problem,
                   "'%.80s' is all in one cell; use the file's own separator, not a full-width comma, or start a note with '#'",
                   row->cells[0]) ||
               grid_locate(grid, file, row, 0, problem);
    for (size_t i = 0; i < row->count; i++) {
        const char *cell = row->cells[i];
        if (*cell != '\0' && i != id_column && *grid_cell(header, i) == '\0')
            return FAIL(problem,
                        "cell %zu, '%.80s', is in a column that the header on line %d does not "
                        "name; text with a separator in it needs quotes",
                        i + 1, cell, header->line) ||
                   grid_locate(grid, file, row, i, problem);
    }
    return !row->has_wide_comma || row->width >= header->count ||
           FAIL_AT(
               problem, file, row->line,
               "the row is shorter than the header and has a full-width comma ，; change that to ',' or add the missing cells");
}

/* `sources` are the header, the descriptions and the cases. */
static void transpose(Grid *grid, const GridRow *sources, size_t count, size_t id_column)
{
    /* What the usual form for test cases adds. These are read, so not translated. */
    static const char *const for_people[] = {"piece",    "actual",   "actual result",
                                             "status",   "棋子",     "实际结果",
                                             "是否通过", "测试目的", NULL};
    const GridRow *header = &sources[0];
    const char **cells = allocate(count, sizeof *cells);
    int *lines = arena_allocate(&grid->arena, count * sizeof *lines);
    for (size_t i = 0; i < count; i++) {
        lines[i] = sources[i].line;
        cells[i] = i == 0 ? "id" : grid_cell(&sources[i], id_column);
        if (i > 1 && (*cells[i] == '\0' || table_is_note_name(cells[i])))
            cells[i] = arena_format(&grid->arena, "%zu", i - 1);
    }
    free(grid->rows);
    grid->rows = NULL;
    grid->count = 0;
    grid->lines = lines;
    grid_append_row(grid, header->line, cells, count)->first_column =
        header->first_column + (id_column == NO_COLUMN ? 0 : (int)id_column);

    for (size_t column = 0; column < header->count; column++) {
        if (column == id_column || *header->cells[column] == '\0')
            continue;
        for (size_t i = 0; i < count; i++)
            cells[i] = grid_cell(&sources[i], column);
        if (table_is_id_name(cells[0]) || find_name(for_people, cells[0]) >= 0)
            cells[0] = "note";
        grid_append_row(grid, header->line, cells, count)->first_column =
            header->first_column + (int)column;
    }
    free(cells);
}

bool case_rows_transpose(Grid *grid, const GridRow *header, const char *file, Problem *problem)
{
    const size_t id_column = find_id_column(header);
    GridRow *sources = allocate(grid->count + 1, sizeof *sources);
    sources[0] = *header;
    sources[1] = (GridRow){.line = header->line};
    size_t count = 2;
    bool fits = true;
    GridSize size = {0};
    for (const GridRow *row = grid->rows; fits && row < grid->rows + grid->count; row++) {
        if (repeats(row, header))
            continue;
        if (row < header || is_note(row, id_column)) {
            grid_append_note(grid, row);
            continue;
        }
        fits = check_fits(grid, row, header, id_column, file, problem) &&
               (grid_size_grow(&size, header->count, 0, problem) ||
                grid_locate(grid, file, row, 0, problem));
        sources[row == header + 1 && describes_columns(row, header, id_column) ? 1 : count++] =
            *row;
    }
    if (fits && count == 2)
        fits = FAIL(problem, "there is no case below the header") ||
               grid_locate(grid, file, header, 0, problem);
    if (fits)
        transpose(grid, sources, count, id_column);
    free(sources);
    return fits;
}
