/* Adding a case to a case file that may be the user's own. */
#ifndef QIREF_OUTPUT_CASE_APPEND_H
#define QIREF_OUTPUT_CASE_APPEND_H

#include "cases/case.h"

/* Makes the file, or else puts the case at the end of its list and keeps every other byte. `id` is
 * the id that is wanted, in place of the case's, and gets a number if another case has it. A case
 * that is there already is not added again. On a problem the file is as it was. */
bool case_append(const char *path, const Case *c, Text *id, Problem *problem);

#endif
