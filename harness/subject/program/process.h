/* Someone's program as a child process, spoken to a line at a time. */
#ifndef QIREF_SUBJECT_PROGRAM_PROCESS_H
#define QIREF_SUBJECT_PROGRAM_PROCESS_H

#include "base/problem.h"

typedef struct Process Process;

typedef enum {
    READ_LINE,
    READ_TIMED_OUT, /* by the deadline, or an interrupt is due */
    READ_ENDED,     /* it has ended, or closed its output */
    READ_TOO_LONG   /* a line past the limit of 1 MiB */
} ReadStatus;

/* Runs a shell command. Neither it nor its children outlive this process, however that ends. NULL
 * on a problem; otherwise the caller calls process_stop. */
Process *process_start(const char *command, Problem *problem);

/* Closes its input, gives it `grace_seconds` to end, and kills it and its children. */
void process_stop(Process *process, double grace_seconds);

/* Queues a line, which is written while process_read_line waits, and empties the log. */
void process_send(Process *process, const char *line);

/* Waits for a line of its standard output, without the line end and with NULs made spaces. The line
 * lasts until the next call. The deadline is a time from now(). */
ReadStatus process_read_line(Process *process, double deadline, char **line);

/* Whether it has taken all that was sent out of the pipe. */
bool process_has_read_all(const Process *process);
void process_close_input(Process *process);

/* Keeps the end of what it says beside its answers. Its standard error is kept there too. */
void process_log(Process *process, const char *line);

/* The bytes that it has written since the last line was sent. */
size_t process_bytes_read(const Process *process);

/* Adds the last lines of its log, as printable UTF-8, each after `lead`. */
void process_describe_output(Process *process, const char *lead, Text *text);

/* After READ_ENDED: adds "exit status 3", "signal 11, Segmentation fault" or the like. */
void process_describe_ending(Process *process, Text *text);

/* After process_describe_ending. The status is -1 if it has not exited by itself. */
bool process_was_killed(const Process *process);
int process_exit_status(const Process *process);

#endif
