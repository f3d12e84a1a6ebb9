/* The bytes of a record file, of which only a window is in memory. */
#ifndef QIREF_RECORDS_STREAM_H
#define QIREF_RECORDS_STREAM_H

#include "base/problem.h"

#include <stdio.h>

enum {
    MAX_RECORD_FILE_GIB = 1
};

typedef struct {
    FILE *file;
    const char *name;
    size_t size; /* 0 if it is not known */
    size_t bytes_read;
    int error; /* an errno, or EFBIG past the limit */
    Text window;
    size_t at;
} Stream;

/* Takes the file over. The name must outlast the stream. */
Stream stream_of(FILE *file, const char *name);

/* "-" is standard input. */
bool stream_open(Stream *stream, const char *path, Problem *problem);

/* False if the file could not be read to its end. */
bool stream_close(Stream *stream, Problem *problem);

/* Has `count` bytes ready, unless the file ends first. Returns how many there are, at most that. */
size_t stream_look_ahead(Stream *stream, size_t count);

/* The bytes that are ready, and a NUL. Valid until the next look ahead. */
static inline const char *stream_next(const Stream *stream)
{
    return stream->window.chars + stream->at;
}

/* With `bytes` NULL, passes over them. False if there are not so many. */
bool stream_read(Stream *stream, unsigned char *bytes, size_t count);

/* How much has been taken, from 0 to 1; 0 if the size is not known. */
double stream_progress(const Stream *stream);

#endif
