/* What is drawn over a board. Each kind has a shape as well as a colour of its own. Spots are in
 * the board's units. */
#ifndef QIREF_OUTPUT_PICTURE_MARKS_H
#define QIREF_OUTPUT_PICTURE_MARKS_H

#include "base/picture.h"

typedef enum {
    ARROW_PLAYED,  /* thin and pale */
    ARROW_LEGAL,   /* green */
    ARROW_ILLEGAL, /* red, with a cross at its end: a refused move, or an extra one */
    ARROW_ATTEMPT, /* thin and red, with a cross: a move that was refused earlier */
    ARROW_MISSING  /* blue and dotted, with a ring at its end */
} Arrow;

/* Along a path of at least one spot, with a dot at each landing on the way. */
void mark_move(Picture *picture, Arrow arrow, const Spot *path, int count);

/* The corners of a square round the point that decides a verdict. */
void mark_decider(Picture *picture, Spot spot);

/* A ring round a point where two boards differ. */
void mark_difference(Picture *picture, Spot spot, Colour colour);

#endif
