#include "records/pgn_comment.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_HELD = 1 << 20
};

static char next_brace(const char *text)
{
    return text[strcspn(text, "{}")];
}

/* PGN's comments do not nest, so an opening brace within one is only text. But after numbered moves
 * it is more likely the next comment's, and to close both at once would lose those moves. */
const char *comment_pass(Comment *comment, const char *text)
{
    int stray_braces = 0;
    for (; *text != '\0' && comment->depth > 0; text++) {
        comment->has_move_number |= isdigit((unsigned char)*text) && text[1] == '.';
        if (*text == '{' && comment->has_move_number)
            comment->depth++;
        else if (*text == '{')
            stray_braces++;
        else if (*text == '}' && stray_braces > 0 && next_brace(text + 1) == '}')
            stray_braces--;
        else if (*text == '}')
            comment->depth--;
    }
    if (comment->depth == 0)
        text_cut(&comment->held, 0);
    return text;
}

bool comment_hold(Comment *comment, const char *line, const char *rest, int number)
{
    if (comment->held.length == 0)
        comment->held_line = number;
    text_add(&comment->held, line);
    text_add_char(&comment->held, '\n');
    return next_brace(rest) != '{' && comment->held.length <= LONGEST_HELD;
}
