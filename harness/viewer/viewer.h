/*
 * The window without its pixels. Nothing in this folder draws or uses SDL: input.h turns events
 * into actions, viewer.c hands each to its screen's file, which changes the state of state.h,
 * paint/ makes a picture of the state, and sdl/ shows that. The rules come through the game
 * interface.
 */
#ifndef QIREF_VIEWER_VIEWER_H
#define QIREF_VIEWER_VIEWER_H

#include "viewer/state.h"

/* Shows the start screen, with the opening of this variant on the board. */
void viewer_start(Viewer *viewer, const Variant *variant);
void viewer_free(Viewer *viewer);

/* Does nothing if the action has no meaning at present. */
void viewer_act(Viewer *viewer, Action action);

/* Gives the clipboard's text to the name that is being typed, or else to the editor. */
void viewer_paste(Viewer *viewer, const char *text);

/* Lets time pass. */
void viewer_tick(Viewer *viewer, double seconds);

/* The seconds until time changes what is shown; negative if it never will. */
double viewer_seconds_to_change(const Viewer *viewer);

#endif
