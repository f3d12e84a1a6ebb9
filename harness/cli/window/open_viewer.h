/* What the window shows first. */
#ifndef QIREF_CLI_WINDOW_OPEN_VIEWER_H
#define QIREF_CLI_WINDOW_OPEN_VIEWER_H

#include "cli/window_commands.h"
#include "viewer/viewer.h"

/* Starts the viewer as the command line asks. The caller calls viewer_free either way. */
bool viewer_open_as_asked(Viewer *viewer, const Options *options, WindowUse use, Problem *problem);

#endif
