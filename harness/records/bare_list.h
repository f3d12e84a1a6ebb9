/* In a list with no tags and no numbers, only the moves can tell where the next game begins. */
#ifndef QIREF_RECORDS_BARE_LIST_H
#define QIREF_RECORDS_BARE_LIST_H

#include "records/record.h"

/* Follows one record as it grows. All zero is ready; bare_list_end makes it so again. */
typedef struct {
    const Game *game;
    Match *match;
    int notation;    /* of the record; below 0 if its texts show it */
    size_t followed; /* bytes of the record's moves */
} BareList;

/* Whether the line's moves go further from the opening than as a continuation of the record, and
 * are at least `least_plies`. */
bool bare_list_begins_anew(BareList *list, const Game *game, const Record *record, const char *line,
                           int least_plies);

/* Whether the second text's moves go further after the first's than from the opening. */
bool bare_list_is_continued(const Game *game, const char *first, const char *second);

void bare_list_end(BareList *list);

#endif
