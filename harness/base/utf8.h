/* UTF-8, a character at a time. */
#ifndef QIREF_BASE_UTF8_H
#define QIREF_BASE_UTF8_H

#include "base/text.h"

/* The length in bytes of the character at `string`, or 0 if it is not well-formed. */
int utf8_read(const char *string, uint32_t *character);

/* The width of printable text in a terminal, where a Chinese character takes two columns. */
int utf8_columns(const char *string);

/* Adds a typed value as it was meant: full-width forms become ASCII, typographic dashes a hyphen
 * and odd spaces a space; invisible characters, curly quotes and the space at both ends are
 * dropped. */
void text_add_as_typed(Text *text, const char *string);

/* Adds so many bytes, with a hyphen for each typographic dash and no other change. */
void text_add_with_hyphens(Text *text, const char *string, size_t length);

#endif
