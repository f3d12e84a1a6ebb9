/* Choosing a game, its rules and its players. The choices are the timeline's variant and start. */
#ifndef QIREF_VIEWER_SETUP_H
#define QIREF_VIEWER_SETUP_H

#include "viewer/viewer.h"

enum {
    MAX_NAME_CHARACTERS = 24
};

void act_on_setup(Viewer *viewer, Action action);

/* These do nothing unless a name is being typed. */
void type_text(Viewer *viewer, const char *typed);
void erase_character(Viewer *viewer);
void type_next_name(Viewer *viewer);
void finish_typing(Viewer *viewer);

#endif
