#include "cli/isolation.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "base/problem.h"
#include "base/progress.h"
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    /* For a stopped run to be diagnosed and stored. */
    SECONDS_TO_END = 10,
    POLL_NANOSECONDS = 10000000
};

/* What a child writes. A pipe and not a file, which a full disk or a limit on size would cut. */
typedef struct {
    int ends[2]; /* -1 until it is opened */
    Text received;
} Channel;

/* Unused while `pid` is 0. */
typedef struct {
    pid_t pid;
    size_t index;
    Channel result;
    Channel messages;
    double deadline;
    const char *stopped; /* why it was told to stop, or NULL */
} Child;

static bool open_channel(Channel *channel)
{
    if (pipe(channel->ends) != 0)
        return false;
    fcntl(channel->ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(channel->ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(channel->ends[0], F_SETFL, O_NONBLOCK);
    return true;
}

/* Takes what has come so far. */
static void receive(Channel *channel)
{
    char chunk[4096];
    for (ssize_t count;
         channel->ends[0] >= 0 && (count = read(channel->ends[0], chunk, sizeof chunk)) > 0;)
        text_add_bytes(&channel->received, chunk, (size_t)count);
}

static void close_channel(Channel *channel)
{
    receive(channel);
    if (channel->ends[0] >= 0) {
        close(channel->ends[0]);
        close(channel->ends[1]);
    }
}

static void finish(const IsolatedTasks *tasks, Child *child, const char *failure)
{
    close_channel(&child->result);
    close_channel(&child->messages);
    tasks->collect(child->index, text_string(&child->result.received),
                   text_string(&child->messages.received), failure, tasks->context);
    text_free(&child->result.received);
    text_free(&child->messages.received);
    *child = (Child){0};
}

static _Noreturn void perform_in_child(const IsolatedTasks *tasks, const Child *child)
{
    interrupt_release();
    /* The parent sends the signal on time; this is for when the parent has been killed. */
    alarm((unsigned)tasks->seconds + 2 * SECONDS_TO_END);
    dup2(child->messages.ends[1], STDOUT_FILENO);
    dup2(child->messages.ends[1], STDERR_FILENO);
    tasks->perform(child->index, allocated(fdopen(child->result.ends[1], "w")), tasks->context);
    _exit(fflush(NULL) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

static void start(const IsolatedTasks *tasks, Child *child, size_t index)
{
    *child = (Child){.index = index,
                     .result.ends = {-1, -1},
                     .messages.ends = {-1, -1},
                     .deadline = now() + tasks->seconds};
    if (interrupt_is_due()) {
        finish(tasks, child, interrupt_reason());
        return;
    }
    fflush(NULL);
    if (!open_channel(&child->result) || !open_channel(&child->messages) ||
        (child->pid = fork()) < 0)
        finish(tasks, child, system_error(errno));
    else if (child->pid == 0)
        perform_in_child(tasks, child);
}

static void stop_if_due(Child *child)
{
    const bool is_late = now() >= child->deadline;
    if (child->stopped != NULL && is_late) {
        kill(child->pid, SIGKILL);
    } else if (child->stopped == NULL && (is_late || interrupt_is_due())) {
        const int number = is_late ? SIGALRM : interrupt_signal();
        kill(child->pid, number);
        child->stopped = interrupt_reason_for(number);
        child->deadline = now() + SECONDS_TO_END;
    }
}

static void finish_if_ended(const IsolatedTasks *tasks, Child *child)
{
    receive(&child->result);
    receive(&child->messages);
    int status = 0;
    if (waitpid(child->pid, &status, WNOHANG) == 0)
        return;
    Problem crash;
    problem_set(&crash, "qiref itself failed on it, with status %d",
                WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status));
    const char *failure = child->stopped != NULL ? child->stopped : interrupt_reason();
    finish(tasks, child, status == 0 ? NULL : failure != NULL ? failure : crash.message);
}

void isolated_tasks_run(const IsolatedTasks *tasks)
{
    Child *children = allocate((size_t)tasks->jobs, sizeof *children);
    Progress progress = progress_start();
    interrupt_catch();
    for (size_t started = 0, running = 1; running > 0;) {
        running = 0;
        for (Child *child = children; child != children + tasks->jobs; child++) {
            if (child->pid > 0) {
                stop_if_due(child);
                finish_if_ended(tasks, child);
            }
            while (child->pid == 0 && started < tasks->count)
                start(tasks, child, started++);
            running += child->pid > 0;
        }
        char note[48];
        snprintf(note, sizeof note, "%zu/%zu", started - running, tasks->count);
        progress_show(&progress, (double)(started - running) / (double)tasks->count, note);
        nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
    }
    progress_end(&progress);
    free(children);
}
