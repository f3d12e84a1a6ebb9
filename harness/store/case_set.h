/* The cases that passed in a run, as sorted hashes of their ids. Runs that pass the same cases
 * share one row, so that a clean run after the first adds almost nothing. */
#ifndef QIREF_STORE_CASE_SET_H
#define QIREF_STORE_CASE_SET_H

#include "judge/run.h"
#include "store/database.h"

/* All zero is empty. Its owner frees `hashes`. */
typedef struct {
    uint64_t *hashes;
    size_t count;
} CaseSet;

/* Inserts the set of the run's passed cases unless it is there, and gives its row's id. */
int64_t case_set_insert(Store *store, const Run *run);

CaseSet case_set_read(Store *store, int64_t run);
bool case_set_has(const CaseSet *set, const char *case_id);

#endif
