/* Finding two columns of a decision table that apply at once and disagree. */
#ifndef QIREF_CASES_OVERLAP_H
#define QIREF_CASES_OVERLAP_H

#include "cases/case.h"

typedef struct {
    const char *name;
    Effect effect;
    const uint8_t *causes; /* a Truth for each cause */
} TableColumn;

/* False if there are no such columns. Otherwise gives two of them, the earlier first. */
bool overlap_find(const TableColumn *columns, size_t count, size_t cause_count,
                  const TableColumn *pair[2]);

#endif
