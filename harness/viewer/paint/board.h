/* The board with its pieces and marks. These paint in the board's units, from (0, 0). */
#ifndef QIREF_VIEWER_PAINT_BOARD_H
#define QIREF_VIEWER_PAINT_BOARD_H

#include "viewer/state.h"

/* The timeline's position, with all that the screen marks on it. */
void board_paint(Picture *picture, const Viewer *viewer);

/* Another position of the same game, with a ring on each point where `other` differs. */
void board_paint_compared(Picture *picture, const Viewer *viewer, const char *position,
                          const char *other, Colour ring);

/* Whether the screen marks a point as deciding. */
bool board_shows_deciders(const Viewer *viewer);

#endif
