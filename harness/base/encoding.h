/* From the bytes that an editor or a spreadsheet saved to UTF-8. */
#ifndef QIREF_ENCODING_H
#define QIREF_ENCODING_H

#include "base/text.h"

/* Adds `bytes` converted between two of iconv's encodings. False if they are not valid; what came
 * before the fault is then added. */
bool add_converted(Text *text, const Text *bytes, const char *from, const char *to);

/* Finds the encoding from the content (UTF-8, UTF-16, UTF-32, GBK, Big5 or Windows-1252), and
 * replaces the bytes with UTF-8 that has no byte order mark and no NUL, and whose lines end in LF.
 * If they are no text, returns false and the line of the first fault. */
bool decode_text(Text *text, int *bad_line);

#endif
