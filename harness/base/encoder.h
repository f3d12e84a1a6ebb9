/* From UTF-8 to the encoding in which a user wants a file. */
#ifndef QIREF_BASE_ENCODER_H
#define QIREF_BASE_ENCODER_H

#include "base/problem.h"

/* The names are iconv's. */
typedef struct {
    const char *written;
    const char *read; /* the same, or a larger encoding that readers take it for */
    bool owes_mark;   /* the byte order mark is yet to be written */
} Encoder;

/* For a name that a user gave, which must outlast the encoder. UTF-16 and UTF-32 are little-endian,
 * with a byte order mark. */
bool encoder_start(Encoder *encoder, const char *name, Problem *problem);

/* Adds the next piece of the file. If a character would not be read back as itself, returns false
 * and adds only the first such character to `lacking`. */
bool encoder_encode(Encoder *encoder, const Text *text, Text *bytes, Text *lacking);

#endif
