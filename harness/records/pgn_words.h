/* The words of PGN's move text, and of the lists of moves that people type. */
#ifndef QIREF_RECORDS_PGN_WORDS_H
#define QIREF_RECORDS_PGN_WORDS_H

#include "game/game.h"
#include "records/first_side.h"

typedef enum {
    WORD_MOVE,
    WORD_NUMBER,
    WORD_RESULT,
    WORD_MARK, /* such as !?, $4, ..., ① or 红： */
    WORD_UNKNOWN
} WordKind;

typedef struct {
    WordKind kind;
    size_t length;
    int number;         /* of a WORD_NUMBER */
    const char *result; /* of a WORD_RESULT, in PGN's spelling */
    Side side;          /* that moves next, as a mark such as 黑： or 黑先 says */
} Word;

/* The length of the white space and the commas at the start of the text. */
size_t pgn_measure_separators(const char *text);

/* The length of a label such as ③ or 三、 at the start of the text, and whether it is number one.
 * Labels also head sections and notes, so they are marks and count no rounds. */
size_t pgn_measure_label(const char *text, bool *is_first);

/* Whether the text could be a move in some position, in a notation that it shows by itself. That
 * leaves out algebraic notation, whose short moves are too much like other words. */
bool pgn_is_move(const Game *game, const char *text);

/* The first word of a text that does not start with a separator. Moves and numbers may be run
 * together, as in 1.炮二平五马８进７, and a move may have spaces in it. */
Word pgn_first_word(const Game *game, const char *text);

/* Whether the word stands for Red's missing move, as in "1... H8+7", "1. …… 马８进７" and "1. --".
 */
bool pgn_skips_move(const char *text, Word word);

#endif
