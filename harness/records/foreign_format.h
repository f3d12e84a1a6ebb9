/* Kinds of file that qiref does not read. It knows them only so as to name them. */
#ifndef QIREF_RECORDS_FOREIGN_FORMAT_H
#define QIREF_RECORDS_FOREIGN_FORMAT_H

#include <stddef.h>

/* Both give what the file is and what to do about it, in the user's language; or NULL. */

/* From the file's first bytes, which a NUL must follow. */
const char *foreign_format_of_bytes(const char *bytes, size_t length);

/* From an ending such as ".che". Only formats of game records are known by their endings. */
const char *foreign_format_of_ending(const char *ending);

#endif
