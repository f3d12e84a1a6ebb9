/* The decision table column that a case is an example of. */
#ifndef QIREF_CASES_COLUMN_H
#define QIREF_CASES_COLUMN_H

#include "cases/case.h"

/* Adds a line for each cause that the column states and one for its effect: the row's name, a tab,
 * 1 or 0, a tab, and the row's description. Adds nothing if there is no column, or its table cannot
 * be read. For one thread at a time. */
void text_add_column_causes(Text *text, const Case *c);

typedef struct {
    const char *name;
    bool is_true;
    const char *description;
} ColumnRow;

/* Takes the next of those lines, which it cuts up. False at the end. */
bool column_next_row(char **lines, ColumnRow *row);

#endif
