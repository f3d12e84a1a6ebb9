/* Tasks that each run in a process of their own, so that none can crash or hold up another. */
#ifndef QIREF_CLI_ISOLATION_H
#define QIREF_CLI_ISOLATION_H

#include "base/text.h"

#include <stdio.h>

typedef struct {
    size_t count;
    int jobs;       /* how many run at once */
    double seconds; /* after which a task gets SIGALRM; it is killed if it does not then end soon */

    /* Called in the task's process. */
    void (*perform)(size_t index, FILE *result, void *context);

    /* Called in this process, once for each task. `messages` is what the task wrote to standard
     * output and error. `failure` says why it did not start or did not return, or is NULL. */
    void (*collect)(size_t index, const char *result, const char *messages, const char *failure,
                    void *context);
    void *context;
} IsolatedTasks;

/* Shows progress, and catches interrupts: they stop the tasks that run, and no more are started.
 * The process must have no other thread. */
void isolated_tasks_run(const IsolatedTasks *tasks);

#endif
