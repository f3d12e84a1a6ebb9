/* Going through the moves of a stored game. */
#ifndef QIREF_VIEWER_REPLAY_H
#define QIREF_VIEWER_REPLAY_H

#include "viewer/state.h"

/* Shows the game after its last move. */
bool replay_open(Viewer *viewer, int64_t id, Problem *problem);
void replay_act(Viewer *viewer, Action action);
void replay_tick(Viewer *viewer, double seconds);

#endif
