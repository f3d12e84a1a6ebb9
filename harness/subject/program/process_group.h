/* A process group that does not outlive qiref. */
#ifndef QIREF_SUBJECT_PROGRAM_PROCESS_GROUP_H
#define QIREF_SUBJECT_PROGRAM_PROCESS_GROUP_H

#include <sys/types.h>

/* The group is led by a guardian: a shell that waits for its input to close, as it does however
 * qiref ends, and then kills the group. */
typedef struct {
    pid_t guardian;
    int lifeline;
    pid_t child;
} Family;

/* Runs a shell command on these three standard streams. Returns 0 or an errno. Either way the
 * caller calls family_kill. */
int family_start(Family *family, const char *command, const int streams[3]);

/* Kills the whole group. The caller reaps the child. */
void family_kill(Family *family);

#endif
