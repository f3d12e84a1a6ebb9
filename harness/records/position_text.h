/* Finding positions among other text. */
#ifndef QIREF_RECORDS_POSITION_TEXT_H
#define QIREF_RECORDS_POSITION_TEXT_H

#include "base/text.h"

/* The first word that has a FEN's rows, well formed or not, and its length; NULL if there is none.
 */
const char *position_text_find_board(const char *text, size_t *length);

/* Reads the start of a line such as "position fen … moves …", "startpos moves …" or a bare FEN, and
 * returns its length, or 0. What follows a FEN's fields, such as moves or a remark, is not read.
 * The position is left empty by a line that begins with "moves". */
size_t position_text_read(const char *line, Text *position);

/* Whether the line is the row of a drawn Xiangqi board that a general stands on. */
bool position_text_is_diagram_row(const char *line);

#endif
