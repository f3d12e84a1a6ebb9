#include "subject/program/process_group.h"

#include "base/memory.h"
#include "base/parallel.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

/* The guardians would act a moment after qiref has gone; on these signals it acts first. */
static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static atomic_int groups[MAX_WORKERS + 1];

static void kill_all_and_die(int number)
{
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        pid_t group = groups[i];
        if (group > 0) {
            kill(-group, SIGKILL);
            while (waitpid(-group, NULL, 0) > 0)
                continue;
        }
    }
    raise(number);
}

static void take_signals(void)
{
    signal(SIGPIPE, SIG_IGN); /* a program that has ended shows as the end of its output */
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        struct sigaction before;
        struct sigaction action = {.sa_handler = kill_all_and_die, .sa_flags = (int)SA_RESETHAND};
        if (sigaction(fatal_signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(fatal_signals[i], &action, NULL);
    }
}

static void replace_group(pid_t old, pid_t new)
{
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        if (atomic_compare_exchange_strong(&groups[i], &(int){old}, new))
            return;
    }
}

/* A stream below 0 is /dev/null, and group 0 a new one. */
static int spawn(pid_t *pid, const char *command, const int streams[3], pid_t group)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++) {
        if (streams[i] < 0)
            posix_spawn_file_actions_addopen(&actions, i, "/dev/null", O_RDWR, 0);
        else
            posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    }
    sigset_t defaults;
    sigemptyset(&defaults);
    sigaddset(&defaults, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setsigdefault(&attributes, &defaults);

    char *const arguments[] = {"sh", "-c", (char *)command, NULL};
    int error = posix_spawn(pid, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

int family_start(Family *family, const char *command, const int streams[3])
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, take_signals);
    *family = (Family){.lifeline = -1};
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return errno;
    family->lifeline = ends[1];
    int error = spawn(&family->guardian, "read line; kill -KILL 0", (int[]){ends[0], -1, -1}, 0);
    close(ends[0]);
    if (error != 0)
        return error;
    replace_group(0, family->guardian);
    return spawn(&family->child, command, streams, family->guardian);
}

void family_kill(Family *family)
{
    if (family->guardian > 0) {
        kill(-family->guardian, SIGKILL);
        replace_group(family->guardian, 0);
        waitpid(family->guardian, NULL, 0);
    }
    if (family->lifeline >= 0)
        close(family->lifeline);
}
