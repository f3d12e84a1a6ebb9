/* Playing a record's moves from its start under one way of reading them, as far as they are legal.
 */
#ifndef QIREF_RECORDS_PLAYING_H
#define QIREF_RECORDS_PLAYING_H

#include "records/record.h"
#include "store/games.h"

enum {
    UNSTATED = -1 /* for a notation: whichever a text shows by itself, with ranks from 0 */
};

/* Why the side that begins may be the wrong one, where the moves suit both. */
typedef enum {
    TURN_IS_SURE,
    TURN_IS_UNSAID,
    TURN_IS_DISPUTED /* the FEN says one thing, and the rest of the record the other */
} TurnDoubt;

/* The caller sets the first members and zeroes the rest, and calls playing_free. */
typedef struct {
    const Record *record;
    const Variant *variant;
    const char *recorded_start;
    StoredPly *plies; /* with room for the record's, or NULL */
    Arena *arena;     /* for their strings */

    Text start;    /* the recorded one, or that with the other side to move */
    Text position; /* after the last legal ply */
    Match *match;
    int played;
    Outcome ending;   /* by a ply that is no move; all zero if there is none */
    Problem problem;  /* why the next ply is not played, in English; see flaw.h */
    const char *rule; /* that it breaks, or NULL */

    int notation;
    bool names_sides; /* the two sides' moves are written in ways of their own */
    bool
        is_turned_by_more; /* the other side begins, though the first move alone does not show it */
    TurnDoubt turn_doubt;
    Text move;
} Playing;

/* Plays at most that many plies, from the start again each time, and returns how many were legal.
 * No other thread may be running. */
int playing_run(Playing *playing, int notation, int most_plies);

void playing_free(Playing *playing);

#endif
