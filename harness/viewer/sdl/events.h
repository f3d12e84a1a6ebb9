/* SDL's events as the viewer's input. */
#ifndef QIREF_VIEWER_SDL_EVENTS_H
#define QIREF_VIEWER_SDL_EVENTS_H

#include "viewer/paint/frame.h"

#include <SDL.h>

/* True if the window must be drawn again. `scale` is the pointer's units to one of the frame's. */
bool event_handle(Viewer *viewer, Frame *frame, double scale, const SDL_Event *event);

#endif
