/* The board with its pieces and marks. These paint in the board's units, from (0, 0). */
#ifndef QIREF_VIEWER_PAINT_BOARD_H
#define QIREF_VIEWER_PAINT_BOARD_H

#include "output/picture/scene.h"
#include "viewer/state.h"

/* The timeline's position, with all that the screen marks on it. */
void board_paint(Picture *picture, const Viewer *viewer);

/* What that board shows. */
Scene board_scene(const Viewer *viewer);

#endif
