/* The sheets of an .xlsx workbook. */
#ifndef QIREF_CASES_WORKBOOK_H
#define QIREF_CASES_WORKBOOK_H

#include "cases/grid.h"

enum {
    MAX_SHEETS = 256
};

/* All zero has no sheets. Its owner calls workbook_free. */
typedef struct {
    Grid *sheets; /* in the order of their tabs */
    size_t count;
    Arena arena;
} Workbook;

/* Reads cells as they are shown, but a date as 2025-03-15, and a formula whose value was not saved
 * as its text. The caller frees the workbook whether or not this succeeds. */
bool workbook_read(Workbook *book, const char *file, const Text *bytes, Problem *problem);
void workbook_free(Workbook *book);

#endif
