/* The board with its pieces and marks. These paint in the board's units, from (0, 0). */
#ifndef QIREF_VIEWER_PAINT_BOARD_H
#define QIREF_VIEWER_PAINT_BOARD_H

#include "viewer/viewer.h"

/* The timeline's position, with all that the screen marks on it. */
void paint_board(Picture *picture, const Viewer *viewer);

/* Another position of the same game, with a ring on each point where `other` differs. */
void paint_compared_board(Picture *picture, const Viewer *viewer, const char *position,
                          const char *other, Colour ring);

/* Whether the screen marks a point as deciding. */
bool shows_deciders(const Viewer *viewer);

#endif
