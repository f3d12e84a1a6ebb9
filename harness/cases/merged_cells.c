#include "cases/merged_cells.h"

#include <stdlib.h>
#include <string.h>

/* Rows and cells of the grid, by their places in the file. */
typedef struct {
    int first_row, last_row, first_cell, last_cell;
} Span;

static int place_of_row(const Grid *grid, const GridRow *row)
{
    return grid->lines != NULL ? row->first_column : row->line;
}

static int place_of_cell(const Grid *grid, const GridRow *row, size_t column)
{
    return grid->lines != NULL ? grid->lines[column] : row->first_column + (int)column;
}

/* The first column of a case whose place is at least this, or the header's count. */
static size_t find_column(const TableLayout *layout, int place)
{
    size_t low = FIRST_COLUMN;
    for (size_t high = layout->header->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (place_of_cell(layout->grid, layout->header, middle) < place)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void widen(Grid *grid, GridRow *row, size_t count)
{
    if (row->count >= count)
        return;
    const char **cells = arena_allocate(&grid->arena, count * sizeof *cells);
    for (size_t i = 0; i < count; i++)
        cells[i] = grid_cell(row, i);
    row->cells = cells;
    row->count = count;
}

/* `rows` are in the order of the file. */
static bool fill(const TableLayout *layout, GridRow **rows, size_t count, Span span, GridSize *size,
                 Problem *problem)
{
    size_t at = 0;
    for (size_t high = count; at < high;) {
        size_t middle = (at + high) / 2;
        if (place_of_row(layout->grid, rows[middle]) < span.first_row)
            at = middle + 1;
        else
            high = middle;
    }
    const size_t first = find_column(layout, span.first_cell);
    const size_t end = find_column(layout, span.last_cell + 1);
    if (at == count || place_of_row(layout->grid, rows[at]) != span.first_row || first >= end ||
        place_of_cell(layout->grid, layout->header, first) != span.first_cell)
        return true;

    const char *value = grid_cell(rows[at], first);
    for (; at < count && place_of_row(layout->grid, rows[at]) <= span.last_row; at++) {
        const size_t width = layout->header->count;
        const size_t added = rows[at]->count < width ? width - rows[at]->count : 0;
        if (!grid_size_grow(size, end - first + added, (end - first) * strlen(value), problem))
            return false;
        widen(layout->grid, rows[at], width);
        for (size_t i = first; i < end; i++)
            rows[at]->cells[i] = *layout->header->cells[i] != '\0' ? value : rows[at]->cells[i];
    }
    return true;
}

bool merged_cells_fill(const TableLayout *layout, const char *file, Problem *problem)
{
    Grid *grid = layout->grid;
    if (grid->merge_count == 0)
        return true;
    GridRow **rows = allocate(grid->count, sizeof(GridRow *));
    size_t count = 0;
    for (GridRow *row = grid->rows; row < grid->rows + grid->count; row++) {
        if (row != layout->header && table_layout_has_row(layout, row))
            rows[count++] = row;
    }
    GridSize size = {0};
    bool filled = true;
    for (const GridMerge *m = grid->merges; filled && m < grid->merges + grid->merge_count; m++) {
        const Span upright = {m->first_row, m->last_row, m->first_column, m->last_column};
        const Span transposed = {m->first_column, m->last_column, m->first_row, m->last_row};
        filled =
            fill(layout, rows, count, grid->lines != NULL ? transposed : upright, &size, problem);
    }
    free(rows);
    return filled || grid_locate(grid, file, layout->header, 0, problem);
}
