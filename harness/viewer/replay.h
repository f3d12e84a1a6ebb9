/* Choosing a stored game, and going through its moves. */
#ifndef QIREF_VIEWER_REPLAY_H
#define QIREF_VIEWER_REPLAY_H

#include "viewer/viewer.h"

/* A store that cannot be read gives an empty shelf and a notice. */
void open_shelf(Viewer *viewer);
void act_on_shelf(Viewer *viewer, Action action);
void shelf_free(Shelf *shelf);

/* Shows the game after its last move. */
bool open_record(Viewer *viewer, int64_t id, Problem *problem);
void act_on_replay(Viewer *viewer, Action action);
void tick_autoplay(Viewer *viewer, double seconds);

#endif
