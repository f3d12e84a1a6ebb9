/* Whether a record counts its ranks from 0 or from 1. Only playing its moves can tell. */
#ifndef QIREF_RECORDS_RANKS_H
#define QIREF_RECORDS_RANKS_H

#include "records/playing.h"

typedef struct {
    int notation; /* for playing_run */
    bool is_from_1;
    bool goes_further; /* than UNSTATED does */
    bool is_in_doubt;  /* the whole game is legal both ways, and nothing says which is meant; needs
                          `plies` */
} RankChoice;

/* Chooses the way under which most of the moves are legal, and leaves the record played that way.
 */
RankChoice ranks_play(Playing *playing);

#endif
