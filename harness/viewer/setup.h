/* Choosing a game, its rules and its players. The choices are the timeline's variant and start. */
#ifndef QIREF_VIEWER_SETUP_H
#define QIREF_VIEWER_SETUP_H

#include "viewer/state.h"

void setup_act(Viewer *viewer, Action action);

#endif
