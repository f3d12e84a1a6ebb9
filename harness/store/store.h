/* The SQLite database of runs and games. docs/store.md has its schema. */
#ifndef QIREF_STORE_H
#define QIREF_STORE_H

#include "base/problem.h"

typedef struct Store Store;

typedef enum {
    STORE_READ, /* creates and changes nothing; a store that does not exist reads as empty */
    STORE_WRITE
} StoreUse;

/* With `path` NULL it is $QIREF_DB, or else qiref/qiref.db under the XDG data directory. A newer or
 * a foreign database is refused untouched. NULL on a problem; otherwise the caller closes it. */
Store *store_open(const char *path, StoreUse use, Problem *problem);

/* Takes NULL too. */
void store_close(Store *store);

#endif
