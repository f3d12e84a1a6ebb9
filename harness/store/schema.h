/* The tables, and the two numbers in the file's header that say whose they are. */
#ifndef QIREF_STORE_SCHEMA_H
#define QIREF_STORE_SCHEMA_H

#include "store/store.h"

#define APPLICATION_ID 0x71697266 /* "qirf" */
#define SCHEMA_VERSION 2

/* Within a transaction on an empty database. */
void schema_create(Store *store);

/* Within a transaction on a store of schema 1. A writer changes the file to today's schema. A
 * reader leaves the file as it is, and sees it through views that last as long as the connection.
 */
void schema_upgrade(Store *store, StoreUse use);

#endif
