/* Looking at a run's failures, or at one case. */
#ifndef QIREF_VIEWER_FAILURE_LIST_H
#define QIREF_VIEWER_FAILURE_LIST_H

#include "viewer/state.h"

/* Run 0 is the latest. To find no failure is a problem. */
bool failure_list_open(Viewer *viewer, int64_t run, Problem *problem);

/* Goes to the failure of that case; false if it has none. */
bool failure_list_show_case(Viewer *viewer, const char *case_id);

/* Shows the case and what the reference makes of it. The case need not outlive the call. */
void failure_list_open_case(Viewer *viewer, const Case *c);

void failure_list_act(Viewer *viewer, Action action);

static inline const StoredFailure *failure_list_chosen(const FailureList *list)
{
    return &list->failures.items[list->chosen];
}

/* The index just past the failures that are blamed on the same rule as this one, or their first. */
int failure_list_group_end(const FailureList *list, int index);
int failure_list_group_start(const FailureList *list, int index);

#endif
