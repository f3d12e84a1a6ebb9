/* Finding positions among other text. */
#ifndef QIREF_RECORDS_POSITION_TEXT_H
#define QIREF_RECORDS_POSITION_TEXT_H

#include "game/game.h"

/* The first word that has a FEN's rows, well formed or not, and its length; NULL if there is none.
 */
const char *position_text_find_board(const char *text, size_t *length);

/* Reads the start of a line such as "position fen … moves …", "startpos moves …" or a bare FEN, and
 * returns its length, or 0. What follows a FEN's fields, such as moves or a remark, is not read.
 * The position is left empty by a line that begins with "moves". */
size_t position_text_read(const char *line, Text *position);

/* The game of the first board within the text, or else as game_guess says. */
const Game *position_text_guess_game(const char *text);

/* On how many points the boards of two Xiangqi FENs differ. */
int position_text_count_changes(const char *one, const char *other);

/* Whether the line is the row of a drawn Xiangqi board that a general stands on. */
bool position_text_is_diagram_row(const char *line);

#endif
