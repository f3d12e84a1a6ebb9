/* The tables, and the two numbers in the file's header that say whose they are. */
#ifndef QIREF_STORE_SCHEMA_H
#define QIREF_STORE_SCHEMA_H

#include "store/store.h"

#define APPLICATION_ID 0x71697266 /* "qirf" */
#define SCHEMA_VERSION 1

/* Within a transaction on an empty database. */
void schema_create(Store *store);

#endif
