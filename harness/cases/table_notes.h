/* Cells that a table takes for notes or descriptions, but that may have been meant as values. */
#ifndef QIREF_CASES_TABLE_NOTES_H
#define QIREF_CASES_TABLE_NOTES_H

#include "cases/suite.h"
#include "cases/table_layout.h"

/* Refuses a note or a title that is plainly a mistyped row, and warns of one that may be. */
bool table_notes_check(const TableLayout *layout, Suite *suite, const char *file, Problem *problem);

/* Whether text that cannot be read as this row's value is a slip in one, not a description. */
bool table_notes_is_mistyped_value(ExampleRow row, const char *text);

#endif
