/* The game that is on the board: its moves, and how many of them are shown. */
#ifndef QIREF_VIEWER_TIMELINE_H
#define QIREF_VIEWER_TIMELINE_H

#include "store/games.h"

typedef struct {
    char *move;   /* or one of non_moves */
    char *before; /* the position */
    int round;    /* from 1; a new one begins when a side has its second turn */
    int place;    /* in the round, from 0 */
} TimelinePly;

/* All zero is closed. Its owner calls timeline_free. */
typedef struct {
    Variant variant;
    char *start;
    TimelinePly *plies;
    int count;
    int at;         /* the plies that are shown */
    Match *match;   /* after those */
    Text position;  /* of the match */
    Outcome ending; /* by a ply that is no move; all zero if there is none */
} Timeline;

/* Replaces what it held, which `moves` must not point into. It keeps the moves up to the first that
 * is refused, and shows the last. */
void timeline_open(Timeline *line, const Variant *variant, const char *start, const char *moves);
void timeline_free(Timeline *line);

/* Plays a move after the last. False, with nothing changed, if it is refused. */
bool timeline_append(Timeline *line, const char *move);

/* Forgets the last move, which must exist. */
void timeline_take_back(Timeline *line);

/* Shows the state after that many plies, or the nearest that there is. */
void timeline_seek(Timeline *line, int plies);

/* Its strings last until the timeline changes. */
Standing timeline_standing(const Timeline *line);
bool timeline_is_over(const Timeline *line);

const char *timeline_side_to_move(const Timeline *line);

/* Lists the sides that began the game, ending with NULL, and returns how many there are. */
int timeline_sides(const Timeline *line, const char *sides[MAX_SIDES + 1]);

#endif
