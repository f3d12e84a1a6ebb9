#include "subject/program/process.h"

#include "base/clock.h"
#include "base/encoding.h"
#include "base/escape.h"
#include "base/memory.h"
#include "base/spin_wait.h"
#include "subject/program/process_group.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_LINE = 1 << 20,
    CHATTER_KEPT = 1000,
    LINES_SHOWN = 8,
    SLICE_MS = 50 /* between looks at whether it has ended while a child keeps its pipes open */
};

struct Process {
    Family family;
    int pipes[3]; /* our ends of its standard streams; -1 once closed */
    bool has_ended;
    int status;
    Text unsent;
    size_t sent;
    Text heard;
    size_t used;    /* of `heard`, the lines handed out */
    size_t scanned; /* of `heard`, what is known to hold no further line end */
    size_t bytes_heard;
    Text chatter;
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
    process->family.lifeline = -1;
    int theirs[3] = {-1, -1, -1};
    int error = 0;
    for (int i = 0; i < 3; i++) {
        int ends[2] = {-1, -1};
        if (pipe2(ends, O_CLOEXEC) != 0)
            error = errno;
        theirs[i] = ends[i != STDIN_FILENO];
        process->pipes[i] = ends[i == STDIN_FILENO];
        fcntl(process->pipes[i], F_SETFL, O_NONBLOCK);
    }
    if (error == 0)
        error = family_start(&process->family, command, theirs);
    for (int i = 0; i < 3; i++)
        close(theirs[i]);
    if (error == 0)
        return process;
    problem_set(problem, "cannot start the program: %s", strerror(error));
    process->has_ended = true;
    process_stop(process, 0);
    return NULL;
}

static void keep_chatter(Process *process, const char *bytes, size_t length)
{
    Text *chatter = &process->chatter;
    size_t dropped = length > CHATTER_KEPT ? length - CHATTER_KEPT : 0;
    text_add_bytes(chatter, bytes + dropped, length - dropped);
    if (chatter->length > CHATTER_KEPT) {
        memmove(chatter->chars, chatter->chars + chatter->length - CHATTER_KEPT, CHATTER_KEPT);
        text_cut(chatter, CHATTER_KEPT);
    }
}

void process_note_chatter(Process *process, const char *line)
{
    keep_chatter(process, line, strlen(line));
    keep_chatter(process, "\n", 1);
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
    process->bytes_heard += length;
    if (stream == STDOUT_FILENO)
        text_add_bytes(&process->heard, chunk, length);
    else
        keep_chatter(process, chunk, length);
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
        process->has_ended = waitpid(process->family.child, &process->status, WNOHANG) != 0;
    return process->has_ended;
}

/* Moves whatever can be moved through the pipes. False if nothing could within the time. */
static bool pump(Process *process, int milliseconds)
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
    process->bytes_heard = 0;
    give_input(process);
}

/* The next whole line that has been heard, or NULL. */
static char *next_line(Process *process)
{
    Text *heard = &process->heard;
    char *end =
        process->scanned < heard->length ? strchr(heard->chars + process->scanned, '\n') : NULL;
    if (end == NULL) {
        if (process->used > 0)
            memmove(heard->chars, heard->chars + process->used, heard->length - process->used);
        text_cut(heard, heard->length - process->used);
        process->used = 0;
        process->scanned = heard->length;
        return NULL;
    }
    char *line = heard->chars + process->used;
    process->used = process->scanned = (size_t)(end + 1 - heard->chars);
    end[end > line && end[-1] == '\r' ? -1 : 0] = '\0';
    return line;
}

Heard process_listen(Process *process, double deadline, char **line)
{
    while ((*line = next_line(process)) == NULL) {
        double left = deadline - now();
        if (process->heard.length > MAX_LINE)
            return HEARD_FLOOD;
        if (process->pipes[STDOUT_FILENO] < 0)
            return HEARD_END;
        if (left <= 0)
            return HEARD_NOTHING;
        int wait = left * 1000 < SLICE_MS ? (int)(left * 1000) + 1 : SLICE_MS;
        if (!pump(process, wait) && has_ended(process) && !pump(process, 0))
            return HEARD_END;
    }
    return strlen(*line) > MAX_LINE ? HEARD_FLOOD : HEARD_LINE;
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

size_t process_bytes_heard(const Process *process)
{
    return process->bytes_heard;
}

/* Keeps reading meanwhile, so that it is not stuck on a full pipe. */
static void await_end(Process *process, double patience)
{
    for (double deadline = now() + patience; !has_ended(process) && now() < deadline;) {
        pump(process, 1);
        if (process->heard.length > MAX_LINE)
            close_pipe(process, STDOUT_FILENO);
    }
}

void process_add_last_output(Process *process, const char *lead, Text *text)
{
    pump(process, 0);
    const char *unended = text_string(&process->heard) + process->used;
    keep_chatter(process, unended, strlen(unended));
    const char *start = text_string(&process->chatter) + process->chatter.length;
    for (int lines = 0; start > text_string(&process->chatter) && lines <= LINES_SHOWN; start--)
        lines += start[-1] == '\n';

    Text line = {0};
    for (size_t length; *start != '\0'; start += length + (start[length] != '\0')) {
        int unused;
        length = strcspn(start, "\n");
        text_cut(&line, 0);
        text_add_bytes(&line, start, length);
        if (!decode_text(&line, &unused)) {
            text_cut(&line, 0);
            text_add_bytes(&line, start, length);
        }
        text_add(text, length > 0 ? lead : "");
        add_printable(text, text_string(&line));
    }
    text_free(&line);
}

void process_add_ending(Process *process, Text *text)
{
    await_end(process, 0.5);
    int status = process->status;
    /* A shell gives a command that a signal killed the status 128 + its number. */
    int number = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - 128;
    if (!process->has_ended)
        text_add(text, "it closed its output");
    else if (number > 0 && number < SIGRTMIN)
        text_format(text, "signal %d, %s", number, strsignal(number));
    else
        text_format(text, "exit status %d", WEXITSTATUS(status));
}

void process_stop(Process *process, double patience)
{
    if (process == NULL)
        return;
    close_pipe(process, STDIN_FILENO);
    await_end(process, patience);
    family_kill(&process->family);
    if (!process->has_ended) {
        kill(process->family.child, SIGKILL); /* it may have left the group */
        waitpid(process->family.child, NULL, 0);
    }
    close_pipe(process, STDOUT_FILENO);
    close_pipe(process, STDERR_FILENO);
    text_free(&process->unsent);
    text_free(&process->heard);
    text_free(&process->chatter);
    free(process);
}
