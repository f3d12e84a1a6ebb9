/* Stored runs: adding one, listing them, comparing two, and removing some. */
#ifndef QIREF_STORE_RUNS_H
#define QIREF_STORE_RUNS_H

#include "base/memory.h"
#include "diagnosis/report.h"
#include "store/store.h"

/* ctest runs each file in a process of its own. Those that give the same token add up to one run,
 * and each names its part; a part that is already there is left as it is. */
typedef struct {
    const char *token;
    const char *name;
} RunPart;

/* Adds the run in one transaction. `part` is NULL for a run that is whole. */
bool store_insert_run(Store *store, const Report *report, const RunPart *part, Problem *problem);

/* No string is NULL; "" is none. */
typedef struct {
    int64_t id;
    const char *date;
    const char *subject;
    const char *command;
    const char *game;    /* that the subject plays */
    const char *variant; /* that it follows */
    const char *better_variant;
    const char *version; /* of qiref */
    const char *suite;   /* a digest of the cases that were run */
    const char *mode;
    const char *stopped;
    const char *again; /* the command that runs it again, less the flags that choose cases */
    bool is_partial;   /* the cases were chosen by path or by flag */
    int counts[STATUSES];
} StoredRun;

/* All zero is empty. Its owner calls stored_runs_free. */
typedef struct {
    StoredRun *items; /* oldest first */
    size_t count;
    Arena arena;
} StoredRuns;

bool store_read_runs(Store *store, StoredRuns *runs, Problem *problem);
void stored_runs_free(StoredRuns *runs);

/* Removes the runs and all that only they use, in one transaction: so none, if one of them does not
 * exist. Their numbers are never given again. */
bool store_remove_runs(Store *store, const StoredRuns *runs, Problem *problem);

typedef enum {
    CHANGE_NEWLY_FAILING, /* passed before */
    CHANGE_NEWLY_FIXED,   /* passes now */
    CHANGE_FIRST_SEEN,    /* fails now, and was skipped or not run before */
    CHANGE_UNSEEN,        /* failed before, and is skipped or not run now */
    CHANGE_STILL_FAILING,
    CHANGES
} Change;

/* Calls `visit` once for each case that fails in either run, with the first rule that is blamed. */
typedef void ChangeVisitor(Change change, const char *case_id, const char *rule, void *context);
bool store_compare_runs(Store *store, int64_t before, int64_t after, ChangeVisitor *visit,
                        void *context, Problem *problem);

#endif
