/* A record file as a stream: of bytes, or of lines of UTF-8 whatever its encoding. */
#ifndef QIREF_RECORDS_SOURCE_H
#define QIREF_RECORDS_SOURCE_H

#include "base/problem.h"

#include <stdio.h>

enum {
    MAX_RECORD_FILE_GIB = 1
};

typedef struct Source Source;

/* "-" is standard input. With `encoding` NULL it is found from the content, and again for each
 * game, since files are joined. NULL on a problem; otherwise the caller closes it. */
Source *source_open(const char *path, const char *encoding, Problem *problem);

/* The same for a stream, which it takes over. */
Source *source_of_stream(FILE *file, const char *name, const char *encoding, Problem *problem);

/* False if the file could not be read to its end. */
bool source_close(Source *source, Problem *problem);

/* The first bytes, ending with a NUL, before anything is read. UTF-16 has been made UTF-8. */
const char *source_beginning(const Source *source, size_t *length);

/* Reads bytes of a file for which source_is_binary holds; with NULL, passes over them. False if
 * there are not so many. */
bool source_read(Source *source, unsigned char *bytes, size_t count);

/* Whether the file begins as XQF does. */
bool source_is_binary(const Source *source);

/* Gives the next line without its end, or a part of a very long one. False at the end. */
bool source_next_line(Source *source, Text *line);

/* Puts lines back, each ended by LF, of which the first has that number. */
void source_unread(Source *source, const Text *lines, int first_number);

/* Of the last line, from 1. */
int source_line_number(const Source *source);

/* The first line that had bytes which are not of the encoding, or 0. They are read as U+FFFD. */
int source_first_bad_line(const Source *source);

/* How much has been read, from 0 to 1; 0 if the size is not known. */
double source_progress(const Source *source);

#endif
