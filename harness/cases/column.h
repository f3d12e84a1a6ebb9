/* The decision table column that a case is an example of. */
#ifndef QIREF_CASES_COLUMN_H
#define QIREF_CASES_COLUMN_H

#include "cases/case.h"

/* Adds a line for each cause that the column states and one for its effect: the row's name, a tab,
 * 1 or 0, a tab, and the row's description. Adds nothing if there is no column, or its table cannot
 * be read. For one thread at a time. */
void text_add_column_causes(Text *text, const Case *c);

/* The same, without the false causes that a true one rules out, as "an enemy stands there" does
 * "it is empty" and "an own piece stands there". */
void text_add_deciding_causes(Text *text, const Case *c);

typedef struct {
    const char *name;
    bool is_true;
    const char *description;
    const char *chinese; /* where the description was split in two languages; or NULL */
} ColumnRow;

/* Takes the next of those lines, which it cuts up. False at the end. */
bool column_next_row(char **lines, ColumnRow *row);

/* The same for a reader. It passes over the nodes that are only formulas of other rows, and splits
 * a description such as "不移动棋子 The piece stays". */
bool column_next_shown_row(char **lines, ColumnRow *row);

/* In the user's language, if the row has that. */
const char *column_row_description(const ColumnRow *row);

#endif
