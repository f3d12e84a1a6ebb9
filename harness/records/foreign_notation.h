/* Notations and games that qiref does not read. It knows them only so as to name them. */
#ifndef QIREF_RECORDS_FOREIGN_NOTATION_H
#define QIREF_RECORDS_FOREIGN_NOTATION_H

#include "base/text.h"

/* Whether the word has the form of P2-5, M8.7 or Xt/1, in Vietnamese letters or in English ones. */
bool foreign_is_vietnamese_move(const char *word);

/* Adds what moves would be in WXF if they were Vietnamese, up to the first that cannot be. */
void foreign_write_vietnamese_as_wxf(const char *moves, bool has_english_letters, Text *wxf);

/* Whether moves are spelt out, as in "Pháo 2 bình 5". */
bool foreign_has_vietnamese_words(const char *moves);

/* Whether the line has only moves such as 7747 or 77-47, and perhaps their numbers and a result. */
bool foreign_is_line_of_digits(const char *line);

/* Whether moves begin as a game of chess can, and all fit its board and its pieces. */
bool foreign_are_chess_moves(const char *moves);

/* Whether a FEN has the board of chess. */
bool foreign_is_chess_position(const char *fen);

/* Whether the value of a Variant or Game tag is a game that qiref knows not to be one of its own.
 */
bool foreign_is_other_game(const char *name);

#endif
