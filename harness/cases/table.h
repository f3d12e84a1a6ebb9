/* Cases from a decision table, one for each column. */
#ifndef QIREF_CASES_TABLE_H
#define QIREF_CASES_TABLE_H

#include "cases/suite.h"

/* As case_file_read, for a CSV file or a workbook, as file_read_text_or_zip gives it. */
bool table_read(Suite *suite, const char *file, const Text *source, const Game *game,
                Problem *problem);

#endif
