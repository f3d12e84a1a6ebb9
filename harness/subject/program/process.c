#include "subject/program/process.h"

#include "base/clock.h"
#include "base/encoding.h"
#include "base/escape.h"
#include "base/interrupt.h"
#include "base/memory.h"
#include "base/spin_wait.h"
#include "base/system.h"
#include "subject/program/process_group.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_LINE = 1 << 20,
    LOG_KEPT = 6000,
    LINES_SHOWN = 30,
    LAST_SIGNAL = 31, /* of those that are not real-time signals */
    SLICE_MS = 50     /* between looks at whether it has ended while a child keeps its pipes open */
};

struct Process {
    ProcessGroup group;
    int pipes[3]; /* our ends of its standard streams; -1 once closed */
    bool has_ended;
    int status;
    Text unsent;
    size_t sent;
    Text received;
    size_t used;    /* of `received`, the lines handed out */
    size_t scanned; /* of `received`, what is known to hold no further line end */
    size_t bytes_read;
    Text log;
};

static void close_pipe(Process *process, int stream)
{
    if (process->pipes[stream] >= 0)
        close(process->pipes[stream]);
    process->pipes[stream] = -1;
}

Process *process_start(const char *command, Problem *problem)
{
    Process *process = allocate(1, sizeof *process);
    int error = process_group_start(&process->group, command, process->pipes);
    if (error == 0)
        return process;
    problem_set(problem, "cannot start the program: %s", system_error(error));
    process->has_ended = true;
    process_stop(process, 0);
    return NULL;
}

static void keep_log(Process *process, const char *bytes, size_t length)
{
    Text *log = &process->log;
    size_t dropped = length > LOG_KEPT ? length - LOG_KEPT : 0;
    text_add_bytes(log, bytes + dropped, length - dropped);
    if (log->length > LOG_KEPT) {
        memmove(log->chars, log->chars + log->length - LOG_KEPT, LOG_KEPT);
        text_cut(log, LOG_KEPT);
    }
}

void process_log(Process *process, const char *line)
{
    keep_log(process, line, strlen(line));
    keep_log(process, "\n", 1);
}

static void take_output(Process *process, int stream)
{
    char chunk[1 << 16];
    ssize_t count = read(process->pipes[stream], chunk, sizeof chunk);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        close_pipe(process, stream);
    if (count <= 0)
        return;
    size_t length = (size_t)count;
    for (char *nul; (nul = memchr(chunk, '\0', length)) != NULL;)
        for (; nul < chunk + length; nul++)
            *nul = (char)(*nul == '\0' ? ' ' : *nul);
    process->bytes_read += length;
    if (stream == STDOUT_FILENO)
        text_add_bytes(&process->received, chunk, length);
    else
        keep_log(process, chunk, length);
}

static void give_input(Process *process)
{
    Text *unsent = &process->unsent;
    ssize_t count = write(process->pipes[STDIN_FILENO], unsent->chars + process->sent,
                          unsent->length - process->sent);
    if (count < 0 && errno != EAGAIN && errno != EINTR)
        close_pipe(process, STDIN_FILENO);
    process->sent += count > 0 ? (size_t)count : 0;
    if (process->sent == unsent->length) {
        text_cut(unsent, 0);
        process->sent = 0;
    }
}

static bool has_ended(Process *process)
{
    if (!process->has_ended)
        process->has_ended = waitpid(process->group.child, &process->status, WNOHANG) != 0;
    return process->has_ended;
}

/* Moves whatever can be moved through the pipes. False if nothing could within the time. */
static bool transfer(Process *process, int milliseconds)
{
    struct pollfd polls[] = {{process->unsent.length > 0 ? process->pipes[0] : -1, POLLOUT, 0},
                             {process->pipes[1], POLLIN, 0},
                             {process->pipes[2], POLLIN, 0}};
    if (milliseconds > 0 && process->unsent.length == 0)
        spin_wait_for_input(process->pipes[1]);
    if (poll(polls, COUNT_OF(polls), milliseconds) <= 0)
        return false;
    if (polls[STDIN_FILENO].revents != 0)
        give_input(process);
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        if (polls[stream].revents != 0)
            take_output(process, stream);
    }
    return true;
}

void process_send(Process *process, const char *line)
{
    text_add(&process->unsent, line);
    text_add_char(&process->unsent, '\n');
    process->bytes_read = 0;
    text_cut(&process->log, 0);
    give_input(process);
}

/* The next whole line that has been received, or NULL. */
static char *next_line(Process *process)
{
    Text *received = &process->received;
    char *end = process->scanned < received->length
                    ? strchr(received->chars + process->scanned, '\n')
                    : NULL;
    if (end == NULL) {
        if (process->used > 0)
            memmove(received->chars, received->chars + process->used,
                    received->length - process->used);
        text_cut(received, received->length - process->used);
        process->used = 0;
        process->scanned = received->length;
        return NULL;
    }
    char *line = received->chars + process->used;
    process->used = process->scanned = (size_t)(end + 1 - received->chars);
    end[end > line && end[-1] == '\r' ? -1 : 0] = '\0';
    return line;
}

ReadStatus process_read_line(Process *process, double deadline, char **line)
{
    while ((*line = next_line(process)) == NULL) {
        double left = deadline - now();
        if (process->received.length > MAX_LINE)
            return READ_TOO_LONG;
        if (process->pipes[STDOUT_FILENO] < 0)
            return READ_ENDED;
        if (left <= 0 || interrupt_is_due())
            return READ_TIMED_OUT;
        int wait = left * 1000 < SLICE_MS ? (int)(left * 1000) + 1 : SLICE_MS;
        if (!transfer(process, wait) && has_ended(process) && !transfer(process, 0))
            return READ_ENDED;
    }
    return strlen(*line) > MAX_LINE ? READ_TOO_LONG : READ_LINE;
}

bool process_has_read_all(const Process *process)
{
    int waiting = 0;
    return process->unsent.length == 0 &&
           ioctl(process->pipes[STDIN_FILENO], FIONREAD, &waiting) == 0 && waiting == 0;
}

void process_close_input(Process *process)
{
    close_pipe(process, STDIN_FILENO);
}

size_t process_bytes_read(const Process *process)
{
    return process->bytes_read;
}

/* Keeps reading meanwhile, so that it is not stuck on a full pipe. */
static void await_end(Process *process, double grace_seconds)
{
    for (double deadline = now() + grace_seconds; !has_ended(process) && now() < deadline;) {
        transfer(process, 1);
        if (process->received.length > MAX_LINE)
            close_pipe(process, STDOUT_FILENO);
    }
}

void process_describe_output(Process *process, const char *lead, Text *text)
{
    transfer(process, 0);
    const char *unended = text_string(&process->received) + process->used;
    keep_log(process, unended, strlen(unended));
    const char *start = text_string(&process->log) + process->log.length;
    for (int lines = 0; start > text_string(&process->log) && lines <= LINES_SHOWN; start--)
        lines += start[-1] == '\n';

    Text line = {0};
    for (size_t length; *start != '\0'; start += length + (start[length] != '\0')) {
        int unused;
        length = strcspn(start, "\n");
        text_cut(&line, 0);
        text_add_bytes(&line, start, length);
        if (!encoding_decode_text(&line, &unused)) {
            text_cut(&line, 0);
            text_add_bytes(&line, start, length);
        }
        text_add(text, length > 0 ? lead : "");
        text_add_printable(text, text_string(&line));
    }
    text_free(&line);
}

static const char *signal_name(int number)
{
    switch (number) {
    case SIGSEGV:
        return _("Segmentation fault");
    case SIGABRT:
        return _("Aborted");
    case SIGFPE:
        return _("Floating point exception");
    case SIGBUS:
        return _("Bus error");
    case SIGILL:
        return _("Illegal instruction");
    case SIGKILL:
        return _("Killed");
    case SIGTERM:
        return _("Terminated");
    default:
        return strsignal(number);
    }
}

/* A shell gives a command that a signal killed the status 128 + its number. */
static int fatal_signal(int status)
{
    return WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - 128;
}

bool process_was_killed(const Process *process)
{
    const int number = fatal_signal(process->status);
    return process->has_ended && number > 0 && number <= LAST_SIGNAL;
}

int process_exit_status(const Process *process)
{
    return process->has_ended && !process_was_killed(process) ? WEXITSTATUS(process->status) : -1;
}

void process_describe_ending(Process *process, Text *text)
{
    await_end(process, 0.5);
    int status = process->status;
    int number = fatal_signal(status);
    if (!process->has_ended)
        text_add(text, _("it closed its output"));
    else if (process_was_killed(process))
        text_format(text, _("signal %d, %s"), number, signal_name(number));
    else
        text_format(text, _("exit status %d"), WEXITSTATUS(status));
}

void process_stop(Process *process, double grace_seconds)
{
    if (process == NULL)
        return;
    close_pipe(process, STDIN_FILENO);
    await_end(process, grace_seconds);
    process_group_kill(&process->group);
    if (!process->has_ended) {
        kill(process->group.child, SIGKILL); /* it may have left the group */
        waitpid(process->group.child, NULL, 0);
    }
    close_pipe(process, STDOUT_FILENO);
    close_pipe(process, STDERR_FILENO);
    text_free(&process->unsent);
    text_free(&process->received);
    text_free(&process->log);
    free(process);
}
