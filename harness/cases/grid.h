/* The cells of a CSV file or of a workbook's sheet, as a spreadsheet would show them. */
#ifndef QIREF_CASES_GRID_H
#define QIREF_CASES_GRID_H

#include "base/memory.h"
#include "base/problem.h"

enum {
    MAX_CELLS = 1000000,
    MAX_CELL_TEXT_MIB = 32
};

typedef struct {
    int line;         /* in a workbook, the row's number */
    int first_column; /* where its first cell stands in the file, from 0 */
    size_t count;     /* up to its last cell that is not empty */
    const char **cells;
    size_t width;        /* with the empty cells at its end */
    bool has_wide_comma; /* a full-width one, before what may be the next cell's value */
} GridRow;

/* Merged cells, by their places in the file. */
typedef struct {
    int first_row, first_column, last_row, last_column;
} GridMerge;

/* Empty rows and an empty margin on the left are left out. Cells are as text_add_as_typed gives
 * them. */
typedef struct {
    GridRow *rows;
    size_t count;
    GridRow *notes; /* copies of the rows that were taken for titles and notes */
    size_t note_count;
    const char *sheet; /* its name; NULL for a CSV file */
    bool is_hidden;
    GridMerge *merges;
    size_t merge_count;
    /* NULL unless the grid has been transposed. Then each row is a column of the file, and this is
     * the line on which its cell of each index stands. */
    const int *lines;
    Arena arena;
} Grid;

/* Reads cells separated by commas (ASCII or full-width), semicolons or tabs into a grid that is all
 * zero. The caller frees it whether or not this succeeds. */
bool grid_read(Grid *grid, const char *file, const Text *source, Problem *problem);
void grid_free(Grid *grid);

/* Copies the pointers, but not the cells. NULL for an empty row, which is left out. */
GridRow *grid_append_row(Grid *grid, int line, const char *const *cells, size_t width);
void grid_append_note(Grid *grid, const GridRow *row);
void grid_drop_margin(Grid *grid);

/* Drops the first cells of each row that has more than these and is no '#' note. */
void grid_drop_columns(Grid *grid, size_t count);

/* "" past the row's end. */
const char *grid_cell(const GridRow *row, size_t column);

/* The line of the file on which a cell stands. */
int grid_line(const Grid *grid, const GridRow *row, size_t column);

/* Puts the cell's file and line before the problem, and in a workbook its sheet and name. Always
 * false. */
bool grid_locate(const Grid *grid, const char *file, const GridRow *row, size_t column,
                 Problem *problem);

/* Counts cells that cost more to hold than their file's size suggests, against the limits. */
typedef struct {
    size_t cells, bytes;
} GridSize;

bool grid_size_grow(GridSize *size, size_t cells, size_t bytes, Problem *problem);

#endif
