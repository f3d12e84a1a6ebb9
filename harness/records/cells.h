/* One row of CSV, or of text with semicolons, tabs or bars between its cells. */
#ifndef QIREF_RECORDS_CELLS_H
#define QIREF_RECORDS_CELLS_H

#include "base/text.h"

enum {
    MAX_COLUMNS = 64 /* further cells are left out */
};

/* All zero is empty. Its owner calls cells_free. */
typedef struct {
    Text cells[MAX_COLUMNS];
    int count;
    bool is_whole; /* false if the row ends within quotes */
} Cells;

/* The separator that a line has most often outside quotes; a comma if it has none. */
char cells_find_separator(const char *line);

void cells_read(Cells *cells, const char *row, char separator);

/* Without quotes, and without spaces at its ends. "" if there is no such column. */
const char *cells_at(const Cells *cells, int column);

void cells_free(Cells *cells);

#endif
