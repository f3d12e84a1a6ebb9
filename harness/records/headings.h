/* The lines above a list of moves that have a label, such as "红方：许银川". */
#ifndef QIREF_RECORDS_HEADINGS_H
#define QIREF_RECORDS_HEADINGS_H

#include "base/text.h"

/* Copies a short label without its spaces, and returns its length with its colon and the spaces
 * after that; 0 if the text starts with none. */
size_t heading_read_label(const char *text, Text *label);

/* Reads a heading that names a player, the date or the like, as a tag. It ends at the next one.
 * Returns its length, or 0 if the text starts with none. */
size_t heading_read(const char *text, Text *name, Text *value);

/* As position_text_read, but a label for the starting position or the moves may come first. */
size_t heading_read_position_or_moves(const char *line, Text *position);

#endif
