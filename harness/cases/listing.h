/* Which files hold cases. */
#ifndef QIREF_CASES_LISTING_H
#define QIREF_CASES_LISTING_H

#include "base/memory.h"
#include "base/problem.h"

/* All zero is an empty listing. Its owner calls listing_free. */
typedef struct {
    const char **files;
    size_t count;
    void *seen; /* a tsearch tree of the files and folders met */
    Arena arena;
} Listing;

/* Adds a file, or in order of name the case files and tables anywhere in a folder. Graphs and rule
 * books are passed over, and so is whatever has been added before under any name. */
bool listing_add(Listing *listing, const char *path, Problem *problem);

void listing_free(Listing *listing);

#endif
