/* Looking at a run's failures, or at one case. */
#ifndef QIREF_VIEWER_GALLERY_H
#define QIREF_VIEWER_GALLERY_H

#include "viewer/viewer.h"

/* Run 0 is the latest. To find no failure is a problem. */
bool open_failures(Viewer *viewer, int64_t run, Problem *problem);

/* Goes to the failure of that case; false if it has none. */
bool show_failure_of(Viewer *viewer, const char *case_id);

/* Shows the case and what the reference makes of it. The case need not outlive the call. */
void open_case(Viewer *viewer, const Case *c);

void act_on_gallery(Viewer *viewer, Action action);

static inline const StoredFailure *chosen_failure(const Gallery *gallery)
{
    return &gallery->failures.items[gallery->chosen];
}

/* The index just past the failures that are blamed on the same rule as this one, or their first. */
int group_end(const Gallery *gallery, int index);
int group_start(const Gallery *gallery, int index);

#endif
