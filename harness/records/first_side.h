/* The ways in which a text says who begins, such as 黑先 and "Black to move". */
#ifndef QIREF_RECORDS_FIRST_SIDE_H
#define QIREF_RECORDS_FIRST_SIDE_H

#include <stddef.h>

typedef enum {
    SIDE_UNSAID,
    SIDE_RED,
    SIDE_BLACK
} Side;

/* The side that the whole text names, as "black", "b" and 黑方 do. */
Side side_named(const char *text);

/* Reads such a phrase at the start of the text, and returns its length, or 0. */
size_t first_side_read(const char *text, Side *side);

/* What the first such phrase within the text says. */
Side first_side_find(const char *text);

/* What the first two moves say, if they are WXF with lower case for Black alone. */
Side first_side_of_letter_case(const char *first, const char *second);

#endif
