/* Tables that have a case on each row. */
#ifndef QIREF_CASES_CASE_ROWS_H
#define QIREF_CASES_CASE_ROWS_H

#include "cases/grid.h"

/* The row that names the columns of such a table; NULL if the grid is not one. */
const GridRow *case_rows_find_header(const Grid *grid);

/* Turns the grid into one with a case in each column, a header first. Titles and notes are left
 * out, and cases with no name are numbered. */
bool case_rows_transpose(Grid *grid, const GridRow *header, const char *file, Problem *problem);

#endif
