/* What players need to see on the board of a game that is played or replayed. */
#ifndef QIREF_VIEWER_PAINT_GAME_MARKS_H
#define QIREF_VIEWER_PAINT_GAME_MARKS_H

#include "viewer/state.h"

/* The last move's path and both its ends, and a general in check. Nothing on other screens. */
void game_marks_paint(Picture *picture, const Viewer *viewer);

#endif
