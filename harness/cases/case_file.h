/* Cases from YAML. */
#ifndef QIREF_CASES_CASE_FILE_H
#define QIREF_CASES_CASE_FILE_H

#include "cases/suite.h"

/* Adds the cases in `source` to the suite. `file` must last as long as the suite, and `game` holds
 * if the file names none. */
bool case_file_read(Suite *suite, const char *file, const Text *source, const Game *game,
                    Problem *problem);

#endif
