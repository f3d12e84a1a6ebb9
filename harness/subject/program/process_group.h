/* A process group that does not outlive qiref. */
#ifndef QIREF_SUBJECT_PROGRAM_PROCESS_GROUP_H
#define QIREF_SUBJECT_PROGRAM_PROCESS_GROUP_H

#include <sys/types.h>

/* The group's leader is a watchdog: a shell that waits for its input to close, as it does however
 * qiref ends, and then kills the group. */
typedef struct {
    pid_t watchdog;
    int watchdog_input;
    pid_t child;
} ProcessGroup;

/* Runs a shell command, and gives our ends of pipes to its three standard streams, which do not
 * block. Returns 0 or an errno. Either way the caller closes those that are not -1, and calls
 * process_group_kill. */
int process_group_start(ProcessGroup *group, const char *command, int pipes[3]);

/* Kills the whole group. The caller reaps the child. */
void process_group_kill(ProcessGroup *group);

#endif
