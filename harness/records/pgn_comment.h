/* Finding the end of a {comment}, which may have been forgotten. */
#ifndef QIREF_RECORDS_PGN_COMMENT_H
#define QIREF_RECORDS_PGN_COMMENT_H

#include "base/text.h"

/* All zero is outside a comment. Its owner frees `held`. */
typedef struct {
    int depth;
    int line;
    bool has_move_number;
    Text held; /* its lines from one that could begin a game, in case it is never closed */
    int held_line;
} Comment;

/* Passes over as much of the text as is within the comment, and returns the rest. */
const char *comment_pass(Comment *comment, const char *text);

/* Keeps a line from which the file may have to be read again. `rest` is what follows its tag, if it
 * has one. False if that shows the comment to be unclosed: another begins, or it is too long. */
bool comment_hold(Comment *comment, const char *line, const char *rest, int number);

#endif
