/* From the bytes that an editor or a spreadsheet saved to UTF-8. */
#ifndef QIREF_BASE_ENCODING_H
#define QIREF_BASE_ENCODING_H

#include "base/charset.h"
#include "base/problem.h"

#include <iconv.h>

/* Gives iconv's name for an encoding that a user named, in static storage or `name` itself. */
bool encoding_find(const char *name, const char **encoding, Problem *problem);

typedef struct {
    size_t size;
    bool is_big_endian;
} CodeUnit;

/* For a name from encoding_find or from charset.h. NULL is ASCII. */
CodeUnit code_unit_of(const char *encoding);

/* The unit's value if that is below 256, and otherwise 255. */
static inline int read_code_unit(CodeUnit unit, const char *bytes)
{
    for (size_t i = 1; i < unit.size; i++) {
        if (bytes[i - unit.is_big_endian] != '\0')
            return 255;
    }
    return (unsigned char)bytes[unit.is_big_endian ? unit.size - 1 : 0];
}

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

/* For many pieces of text in one encoding. All zero is closed. */
typedef struct {
    const char *encoding;
    iconv_t converter;
} Decoder;

/* Opens it, or changes its encoding. False if iconv does not know the name, which must outlast the
 * decoder. */
bool decoder_open(Decoder *decoder, const char *encoding);
void decoder_close(Decoder *decoder);

/* Adds the bytes as UTF-8, with U+FFFD for each unit that is not valid. False if there was one. */
bool decoder_decode(Decoder *decoder, const char *bytes, size_t length, Text *text);

/* Finds the encoding from the content (UTF-8, UTF-16, UTF-32, GBK, Big5 or Windows-1252), and
 * replaces the bytes with UTF-8 that has no byte order mark and no NUL, and whose lines end in LF.
 * If they are no text, returns false and the line of the first fault. */
bool encoding_decode_text(Text *text, int *bad_line);

#endif
