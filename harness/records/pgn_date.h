/* Dates as people write them, in PGN's form YYYY.MM.DD. */
#ifndef QIREF_RECORDS_PGN_DATE_H
#define QIREF_RECORDS_PGN_DATE_H

#include <stdbool.h>

/* The tag in which an export keeps a date as it was written, if that is not PGN's way. */
#define DATE_TEXT_TAG "DateText"

typedef struct {
    char text[sizeof "YYYY.MM.DD"];
} PgnDate;

/* Each part that the text does not settle is question marks. */
PgnDate pgn_date_of(const char *written);

/* Whether the two texts come to the same in PGN's form. */
bool pgn_date_is_same(const char *one, const char *other);

#endif
