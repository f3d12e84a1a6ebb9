/* From the bytes that an editor or a spreadsheet saved to UTF-8. */
#ifndef QIREF_ENCODING_H
#define QIREF_ENCODING_H

#include "base/text.h"
#include <iconv.h>

/* Adds `bytes` converted between two of iconv's encodings. False if they are not valid; what came
 * before the fault is then added. */
bool add_converted(Text *text, const Text *bytes, const char *from, const char *to);

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

/* For many pieces of text in one encoding. All zero is closed. */
typedef struct {
    const char *encoding;
    iconv_t converter;
} Decoder;

/* False if iconv does not know the encoding, whose name must outlast the decoder. */
bool decoder_open(Decoder *decoder, const char *encoding);
void decoder_close(Decoder *decoder);

/* Adds the bytes as UTF-8, with U+FFFD for each that is not valid. Unless they are the last, a
 * character that their end cuts is left out, and its length so far is returned. */
size_t decode_leniently(Decoder *decoder, const char *bytes, size_t length, bool is_last,
                        Text *text);

/* Finds the encoding from the content (UTF-8, UTF-16, UTF-32, GBK, Big5 or Windows-1252), and
 * replaces the bytes with UTF-8 that has no byte order mark and no NUL, and whose lines end in LF.
 * If they are no text, returns false and the line of the first fault. */
bool decode_text(Text *text, int *bad_line);

#endif
