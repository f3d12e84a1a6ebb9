/* Which row of a decision table is which. */
#ifndef QIREF_CASES_TABLE_LAYOUT_H
#define QIREF_CASES_TABLE_LAYOUT_H

#include "cases/grid.h"
#include "cases/table_names.h"

enum {
    FIRST_COLUMN = 2, /* after a row's name and description */
    MAX_CAUSE_ROWS = 1000
};

/* Points into a grid. A row that the table does not have is NULL. */
typedef struct {
    Grid *grid;
    const GridRow *header;
    const GridRow *causes[MAX_CAUSE_ROWS]; /* and intermediate nodes */
    size_t cause_count;
    const GridRow *effects[EFFECT_ROWS];
    const GridRow *examples[EXAMPLE_ROWS];
} TableLayout;

/* Fills a layout that is all zero. Titles above the header and notes are passed over. The grid is
 * changed: one with a case on each row is transposed, columns of headings to the left of the rows'
 * names are dropped, and the value of merged cells is put into each of them. */
bool table_layout_find(TableLayout *layout, Grid *grid, const char *file, Problem *problem);

/* Whether a sheet is meant as a table of cases, rightly written or not. */
bool table_layout_is_likely(const Grid *grid);

/* Whether the row is the header, or a cause, an effect or a part of the examples. */
bool table_layout_has_row(const TableLayout *layout, const GridRow *row);

/* Whether the header names a case in this column. */
bool table_layout_is_case(const TableLayout *layout, size_t column);

#endif
