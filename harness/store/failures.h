/* A stored run's failures, each whole, so that it replays without the case file or the program. */
#ifndef QIREF_STORE_FAILURES_H
#define QIREF_STORE_FAILURES_H

#include "base/memory.h"
#include "diagnosis/diagnosis.h"
#include "store/store.h"

/* Orders `cause`s, the likeliest first. That is the diagnosis's own order, except in a run that was
 * put together from parts. */
#define CAUSE_ORDER                                                                                \
    "(SELECT token IS NOT NULL FROM runs WHERE id = cause.run) * "                                 \
    "(cause.kind <> 'unexplained') * cause.count DESC, cause.id"

/* No string is NULL; "" is none. */
typedef struct {
    const char *case_id;
    int cause; /* its id, or 0; the next three are the cause's */
    CauseKind kind;
    const char *rule; /* broken only under CAUSE_RULE */
    const char *finding[LANGUAGES];
    const char *about;
    const char *file;
    int line;
    const char *column;        /* the id of the case's table column */
    const char *column_causes; /* as text_add_deciding_causes gave them */
    Failure failure;
    bool is_shrunk; /* a smaller example made from the case, whose own failure comes next */
} StoredFailure;

/* All zero is empty. Its owner calls stored_failures_free. */
typedef struct {
    int64_t run; /* 0 if the store has none */
    const char *subject;
    StoredFailure *items; /* grouped by cause, the likeliest and its example first */
    size_t count;
    Arena arena;
} StoredFailures;

/* Run 0 is the latest. Another that does not exist is a problem. A case that has several
 * causes is in the group of each. */
bool store_read_failures(Store *store, int64_t run, StoredFailures *failures, Problem *problem);

void stored_failures_free(StoredFailures *failures);

/* A cause's smallest example, within the caller's transaction. Its strings go into the arena. */
StoredFailure store_read_example(Store *store, int64_t cause, Arena *arena);

#endif
