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

/* Unused while `pid` is 0. */
typedef struct {
    pid_t pid;
    size_t index;
    FILE *result;
    FILE *messages;
    double deadline;
    const char *stopped; /* why it was told to stop, or NULL */
} Child;

static FILE *open_scratch_file(void)
{
    FILE *file = tmpfile();
    if (file != NULL)
        fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    return file;
}

/* Also closes the file, which may be NULL. */
static void read_scratch_file(FILE *file, Text *text)
{
    if (file == NULL)
        return;
    char chunk[4096];
    if (fseek(file, 0, SEEK_SET) == 0) {
        while (!feof(file) && !ferror(file))
            text_add_bytes(text, chunk, fread(chunk, 1, sizeof chunk, file));
    }
    fclose(file);
}

static void finish(const IsolatedTasks *tasks, Child *child, const char *failure)
{
    Text result = {0};
    Text messages = {0};
    read_scratch_file(child->result, &result);
    read_scratch_file(child->messages, &messages);
    tasks->collect(child->index, text_string(&result), text_string(&messages), failure,
                   tasks->context);
    text_free(&result);
    text_free(&messages);
    *child = (Child){0};
}

static _Noreturn void perform_in_child(const IsolatedTasks *tasks, const Child *child)
{
    interrupt_release();
    /* The parent sends the signal on time; this is for when the parent has been killed. */
    alarm((unsigned)tasks->seconds + 2 * SECONDS_TO_END);
    dup2(fileno(child->messages), STDOUT_FILENO);
    dup2(fileno(child->messages), STDERR_FILENO);
    tasks->perform(child->index, child->result, tasks->context);
    _exit(fflush(NULL) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

static void start(const IsolatedTasks *tasks, Child *child, size_t index)
{
    *child = (Child){.index = index, .deadline = now() + tasks->seconds};
    if (interrupt_is_due()) {
        finish(tasks, child, interrupt_reason());
        return;
    }
    fflush(NULL);
    if ((child->result = open_scratch_file()) == NULL ||
        (child->messages = open_scratch_file()) == NULL || (child->pid = fork()) < 0)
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
