/* The SQLite database of runs and games. docs/store.md has its schema. */
#ifndef QIREF_STORE_STORE_H
#define QIREF_STORE_STORE_H

#include "base/problem.h"

/* The name of a store that keeps nothing. */
#define IN_MEMORY ":memory:"

typedef struct Store Store;

typedef enum {
    STORE_READ, /* creates and changes nothing; a store that does not exist reads as empty */
    STORE_WRITE
} StoreUse;

/* With `path` NULL it is $QIREF_DB, or else qiref/qiref.db under the XDG data directory. A newer or
 * a foreign database is refused untouched. NULL on a problem; otherwise the caller closes it. */
Store *store_open(const char *path, StoreUse use, Problem *problem);

/* Gives the file's unused space back to the system. Not within a transaction. */
bool store_compact(Store *store, Problem *problem);

/* Takes NULL too. */
void store_close(Store *store);

/* Makes all calls until store_end one transaction. Pairs may nest, and the outermost counts. After
 * a problem nothing more is done, and nothing of the transaction is kept. */
void store_begin(Store *store, StoreUse use);
bool store_end(Store *store, Problem *problem);

#endif
