/* What differs between Linux, with glibc or musl, and macOS. All else keeps to POSIX. */
#ifndef QIREF_BASE_SYSTEM_H
#define QIREF_BASE_SYSTEM_H

#include "base/text.h"

/* As strerror, in the user's language. Valid until the thread's next call. */
const char *system_error(int number);

/* Adds the folder that holds the running program, with a slash at its end; nothing if the system
 * does not tell. */
void text_add_program_folder(Text *path);

#endif
