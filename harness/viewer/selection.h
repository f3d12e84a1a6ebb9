/* Moving a piece with the pointer, by two clicks or by a drag. Spots are in the board's units, not
 * flipped, and snap to the nearest point. */
#ifndef QIREF_VIEWER_SELECTION_H
#define QIREF_VIEWER_SELECTION_H

#include "viewer/state.h"

void selection_press(Viewer *viewer, Spot spot);
void selection_move(Viewer *viewer, Spot spot);
void selection_release(Viewer *viewer, Spot spot);

/* NO_POINT if the spot is far from all. */
int selection_nearest_point(const BoardView *board_view, Spot spot);

bool selection_can_reach(const Timeline *line, int from, int to);

#endif
