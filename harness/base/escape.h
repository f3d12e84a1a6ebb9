/* Keeping users' text as text wherever it is written. */
#ifndef QIREF_BASE_ESCAPE_H
#define QIREF_BASE_ESCAPE_H

#include "base/text.h"

#include <stdio.h>

/* Whether the string is UTF-8 with no character that controls a terminal or ends a line. */
bool is_printable(const char *string);

/* Adds the string as printable UTF-8, with \xNN for each byte that is not. */
void text_add_printable(Text *text, const char *string);

/* The same, but with `line_break` in place of each line end. */
void text_add_printable_lines(Text *text, const char *string, const char *line_break);

/* Writes the text as one printable line. */
void text_print_line(const Text *line, FILE *out);

/* Adds the string for XML or HTML, as text or within quotes. Line ends stay. */
void text_add_markup(Text *text, const char *string);

/* Adds a space unless the text is empty, then the string as one word of a shell command. */
void text_add_shell_word(Text *text, const char *string);

#endif
