/* Showing a viewer: in a window until the user quits, or once in a file. */
#ifndef QIREF_VIEWER_SDL_WINDOW_H
#define QIREF_VIEWER_SDL_WINDOW_H

#include "viewer/paint/frame.h"
#include "viewer/sdl/canvas.h"

bool window_run(Viewer *viewer, Canvas *canvas, Problem *problem);
bool window_save_screenshot(const Viewer *viewer, Canvas *canvas, const char *path,
                            Problem *problem);

#endif
