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

extern char **environ; // NOLINT(readability-redundant-declaration): only some headers have it

/* The watchdogs would act a moment after qiref has gone; on these signals it acts first. */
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

/* A child that inherited another's pipe would keep it open, so only the spawned copies stay. */
static int open_pipe(int *read_end, int *write_end)
{
    int ends[2];
    if (pipe(ends) != 0)
        return errno;
    fcntl(*read_end = ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(*write_end = ends[1], F_SETFD, FD_CLOEXEC);
    return 0;
}

int process_group_start(ProcessGroup *group, const char *command, int pipes[3])
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    /* Held from pipe to spawn: POSIX cannot open a pipe and mark it close-on-exec in one step. */
    static pthread_mutex_t spawning = PTHREAD_MUTEX_INITIALIZER;
    pthread_once(&once, take_signals);
    pthread_mutex_lock(&spawning);
    *group = (ProcessGroup){.watchdog_input = -1};
    int theirs[4] = {-1, -1, -1, -1};
    int error = open_pipe(&theirs[3], &group->watchdog_input);
    for (int i = 0; i < 3; i++) {
        pipes[i] = -1;
        if (error == 0)
            error = i == STDIN_FILENO ? open_pipe(&theirs[i], &pipes[i])
                                      : open_pipe(&pipes[i], &theirs[i]);
        if (error == 0)
            fcntl(pipes[i], F_SETFL, O_NONBLOCK);
    }
    if (error == 0) /* A shell command is not translated. */
        error = spawn(&group->watchdog, "read line; kill -KILL 0", (int[]){theirs[3], -1, -1}, 0);
    if (error == 0) {
        replace_group(0, group->watchdog);
        error = spawn(&group->child, command, theirs, group->watchdog);
    }
    for (size_t i = 0; i < COUNT_OF(theirs); i++) {
        if (theirs[i] >= 0)
            close(theirs[i]);
    }
    pthread_mutex_unlock(&spawning);
    return error;
}

void process_group_kill(ProcessGroup *group)
{
    if (group->watchdog > 0) {
        kill(-group->watchdog, SIGKILL);
        replace_group(group->watchdog, 0);
        waitpid(group->watchdog, NULL, 0);
    }
    if (group->watchdog_input >= 0)
        close(group->watchdog_input);
}
