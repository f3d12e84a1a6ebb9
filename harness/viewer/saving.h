/* From the board to a case file. */
#ifndef QIREF_VIEWER_SAVING_H
#define QIREF_VIEWER_SAVING_H

#include "viewer/state.h"

/* What the user can say of a move: an Effect, or this. */
enum {
    CHOICE_DRAW = EFFECT_WIN + 1
};

bool saving_offers(const Variant *variant, int choice);

/* It points into the strings. */
Case saving_case_of_move(const Variant *variant, const char *position, const char *move,
                         int choice);

/* Adds a line if the reference disagrees with the case, and one if its position could not occur. */
void saving_write_doubts(Text *lines, const Case *c);

/* Names the cases and adds them to the file, or with NULL to one in the current folder that is
 * named after the first. The notice says how that went. */
void saving_save(Viewer *viewer, const Case *cases, int count, const char *path);

/* Saves the failure that is shown. Of any other move it first asks what should happen. */
void saving_act(Viewer *viewer, Action action);

#endif
