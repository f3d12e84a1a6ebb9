/* The merged cells of a table. */
#ifndef QIREF_CASES_MERGED_CELLS_H
#define QIREF_CASES_MERGED_CELLS_H

#include "cases/table_layout.h"

/* Gives each cell of a case the value of the merged cells that it is part of. Merged titles, names
 * and descriptions stay in their first cells. */
bool merged_cells_fill(const TableLayout *layout, const char *file, Problem *problem);

#endif
