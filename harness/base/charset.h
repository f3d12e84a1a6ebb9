/* Telling which encoding some bytes are in, and converting them. Names are iconv's. */
#ifndef QIREF_BASE_CHARSET_H
#define QIREF_BASE_CHARSET_H

#include "base/text.h"

#include <iconv.h>

#define UTF8 "UTF-8"
#define UTF16 "UTF-16" /* in either byte order */
#define GBK "GB18030"
#define BIG5 "BIG5"
#define WESTERN "WINDOWS-1252"

typedef struct {
    const char *encoding; /* NULL for ASCII */
    bool is_sure;
    bool is_likely; /* a lower bar, which a few names can reach */
} CharsetGuess;

/* The encoding that a byte order mark names, or NULL. */
const char *charset_from_mark(const char *bytes, size_t length);

/* The same, or else UTF-16 in one byte order if the bytes read well as that. */
const char *charset_from_mark_or_utf16(const char *bytes, size_t length);

/* Chooses among UTF8, GBK, BIG5 and WESTERN. A NUL must come at or after bytes[length]. */
CharsetGuess charset_guess(const char *bytes, size_t length);

/* Adds what the converter holds back. One for Windows-1258 keeps each letter until it knows that no
 * accent follows. */
void charset_flush(iconv_t converter, Text *text);

/* Adds `bytes` converted between two of iconv's encodings. False if they are not valid; what came
 * before the fault is then added. */
bool text_add_converted(Text *text, const Text *bytes, const char *from, const char *to);

#endif
