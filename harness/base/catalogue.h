/* The entries of zh.po, which catalogue.cmake turns into C. */
#ifndef QIREF_BASE_CATALOGUE_H
#define QIREF_BASE_CATALOGUE_H

#include <stddef.h>

typedef struct {
    const char *context; /* "" for none */
    const char *english;
    const char *chinese;
} CatalogueEntry;

extern CatalogueEntry catalogue[];
extern const size_t catalogue_size;

#endif
