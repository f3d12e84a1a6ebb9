/* Tells a cause-effect graph from a case file, since a user's graph may have any name. */
#ifndef QIREF_CASES_GRAPH_FILE_H
#define QIREF_CASES_GRAPH_FILE_H

#include <stdbool.h>

/* Whether this is a small YAML file with both causes and effects among its top keys. */
bool graph_file_is_at(const char *path);

#endif
