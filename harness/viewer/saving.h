/* From the board to a case file. */
#ifndef QIREF_VIEWER_SAVING_H
#define QIREF_VIEWER_SAVING_H

#include "viewer/state.h"

/* A move, and the number of the timeline's plies that come before it. */
typedef struct {
    const char *move; /* NULL if there is none to save */
    int ply;
} Attempt;

/* The move that was just refused or is being asked about, or else the last one shown. */
Attempt saving_last_attempt(const Viewer *viewer);

/* Asks for the expected effect, and then writes a new file in the current folder. */
void saving_act(Viewer *viewer, Action action);

#endif
