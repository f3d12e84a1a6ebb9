/* The tables in a file: the one of a CSV file, or one for each sheet of a workbook that has one. */
#ifndef QIREF_CASES_TABLE_FILE_H
#define QIREF_CASES_TABLE_FILE_H

#include "cases/suite.h"
#include "cases/table_layout.h"
#include "cases/workbook.h"

/* Its owner calls table_file_free. */
typedef struct {
    Workbook book;
    TableLayout *tables;
    size_t count;
} TableFile;

/* Fills one that is all zero from what file_read_text_or_zip gave. The suite is warned of each
 * sheet that is passed over and not empty. */
bool table_file_read(TableFile *tables, Suite *suite, const char *file, const Text *source,
                     Problem *problem);
void table_file_free(TableFile *tables);

#endif
