/* Moving a piece with the pointer, by two clicks or by a drag. Spots are in the board's units, not
 * flipped, and snap to the nearest point. */
#ifndef QIREF_VIEWER_HAND_H
#define QIREF_VIEWER_HAND_H

#include "viewer/viewer.h"

void hand_press(Viewer *viewer, Spot spot);
void hand_move(Viewer *viewer, Spot spot);
void hand_release(Viewer *viewer, Spot spot);

/* NO_POINT if the spot is far from all. */
int nearest_point(const BoardView *board_view, Spot spot);

bool can_reach(const Timeline *line, int from, int to);

#endif
