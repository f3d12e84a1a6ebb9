/* Typing a player's name. */
#ifndef QIREF_VIEWER_NAME_INPUT_H
#define QIREF_VIEWER_NAME_INPUT_H

#include "viewer/state.h"

/* These do nothing unless a name is being typed. */
void name_input_type(Viewer *viewer, const char *typed);
void name_input_erase(Viewer *viewer);
void name_input_next(Viewer *viewer);
void name_input_finish(Viewer *viewer);

#endif
