/* Reading whole text files, and the parts of a path. */
#ifndef QIREF_BASE_FILE_H
#define QIREF_BASE_FILE_H

#include "base/problem.h"

#include <stdio.h>

enum {
    MAX_FILE_MIB = 256
};

/* Reads a whole file, or standard input for "-", into an empty text, byte for byte. */
bool file_read_bytes(const char *path, Text *bytes, Problem *problem);

/* Reads a whole file, or standard input for "-", into an empty text, as encoding_decode_text leaves
 * it. The caller frees the text whether or not this succeeds. */
bool file_read_text(const char *path, Text *text, Problem *problem);

/* The same, but a zip archive, which an .xlsx workbook is, is left as its bytes. */
bool file_read_text_or_zip(const char *path, Text *text, Problem *problem);
bool file_is_zip(const Text *bytes);

/* The part of a path after its last slash. */
const char *file_name(const char *path);

/* The part of a path's file name from its last dot, or the path's empty end. */
const char *file_extension(const char *path);

#endif
