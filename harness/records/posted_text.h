/* Taking from a posted game all that is neither its position nor its moves. */
#ifndef QIREF_RECORDS_POSTED_TEXT_H
#define QIREF_RECORDS_POSTED_TEXT_H

#include "game/game.h"
#include "records/first_side.h"

/* What was said beside the position and the moves. All zero is nothing. */
typedef struct {
    Side first_side;
    const char *result;
} PostedRemarks;

/* Blanks what stands around a board in a label, a PGN tag or a web address, all comments and
 * words that say who begins, and an engine's `go` command at the end. Escapes such as %20 become
 * spaces. The length stays. */
void posted_text_blank_remarks(Text *line, PostedRemarks *remarks);

/* Whether the first word is a move or its number, under any way to count ranks. */
bool posted_text_starts_with_move(const Game *game, const char *text, Problem *problem);

/* Adds the words of the moves apart from each other, without marks such as !? and without a result
 * at the end. A word that is none of these is added as it is. */
void posted_text_read_moves(const Game *game, const char *text, Text *moves,
                            PostedRemarks *remarks);

#endif
