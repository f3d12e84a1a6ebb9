/* What differs between Linux, with glibc or musl, and macOS. All else keeps to POSIX. */
#ifndef QIREF_BASE_SYSTEM_H
#define QIREF_BASE_SYSTEM_H

/* As strerror, in the user's language. */
const char *system_error(int number);

#endif
