/* What a game's move numbers tell: that moves are missing, even if those that follow are legal. */
#ifndef QIREF_RECORDS_NUMBERING_H
#define QIREF_RECORDS_NUMBERING_H

#include "records/record.h"

/* All zero is a game that has had no number. */
typedef struct {
    int number;     /* the highest so far */
    int plies;      /* before it */
    int last_round; /* the plies under the number before it */

    /* A gap in the numbers may be one mistyped number, so it is judged at the next number. */
    int after_gap; /* the number, or 0 */
    int gap_plies;
    int gap_line;
    bool counts_plies; /* as in 1. 3. 5., with two plies under each */
} Numbering;

/* These break the record off where moves are missing. */
void numbering_take(Numbering *numbering, Record *record, int number, int line);
void numbering_end(const Numbering *numbering, Record *record);

#endif
