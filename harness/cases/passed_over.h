/* Files that stand among cases and hold none. What a user may have meant to run is warned of. */
#ifndef QIREF_CASES_PASSED_OVER_H
#define QIREF_CASES_PASSED_OVER_H

#include "cases/file_list.h"
#include "cases/suite.h"

/* Whether the file is passed over as a rule book or a graph. */
bool passed_over_as_other_yaml(Suite *suite, const char *path);

/* A warning for each folder with files of other kinds, but for those that go with generated cases.
 */
void passed_over_warn_of_others(Suite *suite, const FileList *list);

#endif
