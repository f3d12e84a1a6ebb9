/* The cells of a CSV file, as a spreadsheet would show them. */
#ifndef QIREF_CASES_GRID_H
#define QIREF_CASES_GRID_H

#include "base/memory.h"
#include "base/problem.h"

typedef struct {
    int line;
    size_t count; /* up to its last cell that is not empty */
    const char **cells;
    size_t width;        /* with the empty cells at its end */
    bool has_wide_comma; /* a full-width one, before what may be the next cell's value */
} GridRow;

/* Empty rows and an empty margin on the left are left out. Cells are as text_add_as_typed gives
 * them. */
typedef struct {
    GridRow *rows;
    size_t count;
    Arena arena;
} Grid;

/* Reads cells separated by commas (ASCII or full-width), semicolons or tabs into a grid that is all
 * zero. The caller frees it whether or not this succeeds. */
bool grid_read(Grid *grid, const char *file, const Text *source, Problem *problem);
void grid_free(Grid *grid);

/* Drops the first cells of each row that has more than these and is no '#' note. */
void grid_drop_columns(Grid *grid, size_t count);

/* "" past the row's end. */
const char *grid_cell(const GridRow *row, size_t column);

#endif
