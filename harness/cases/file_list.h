/* Which files hold cases. */
#ifndef QIREF_CASES_FILE_LIST_H
#define QIREF_CASES_FILE_LIST_H

#include "base/memory.h"
#include "base/problem.h"

/* All zero is an empty list. Its owner calls file_list_free. */
typedef struct {
    const char **files;
    size_t count;
    const char **others; /* the files in those folders that are of no kind that holds cases */
    size_t other_count;
    void *seen; /* a tsearch tree of the files and folders met */
    Arena arena;
} FileList;

/* Adds a file, or in order of name the case files and tables anywhere in a folder. Whatever has
 * been added before under any name is passed over. */
bool file_list_append(FileList *list, const char *path, Problem *problem);

void file_list_free(FileList *list);

#endif
