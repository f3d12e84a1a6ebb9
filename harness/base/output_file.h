/*
 * Writing a user's file, whole or not at all.
 *
 * The bytes go to a new file beside the target, which is then renamed. The target's mode and owner
 * stay, and so do symbolic links to it. A file that a rename cannot stand in for is written in
 * place, once it is known that there is room. A device, a pipe or standard output is simply
 * written.
 */
#ifndef QIREF_BASE_OUTPUT_FILE_H
#define QIREF_BASE_OUTPUT_FILE_H

#include "base/problem.h"

#include <stdio.h>

/* A file that exists is an error unless `may_replace`. */
bool output_file_write(const char *path, const Text *bytes, bool may_replace, Problem *problem);

/* The same for all of a file from tmpfile, which must have been flushed. */
bool output_file_copy(const char *path, FILE *from, Problem *problem);

/* From now on a write past the limit on file size fails with EFBIG, and does not end the process.
 * Programs that this one starts are not affected. */
void output_survive_size_limit(void);

/* Flushes standard output. False if any of it has been lost. */
bool output_flush_standard(Problem *problem);

#endif
