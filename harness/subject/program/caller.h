/* Asking a program that may crash or hang: restarts it, remembers answers, and knows when to stop.
 */
#ifndef QIREF_SUBJECT_PROGRAM_CALLER_H
#define QIREF_SUBJECT_PROGRAM_CALLER_H

#include "base/memory.h"
#include "subject/program/link.h"

enum {
    CACHED_ANSWERS = 4096
};

typedef struct {
    char *request;
    Answer answer;
} CachedAnswer;

/* Starts as all zero but for the link. Its owner calls caller_free. */
typedef struct {
    Link link;
    size_t requests;
    int breakdowns; /* in a row */
    int hangs;
    double slowest_answer;        /* in seconds */
    double seconds_hung[QUERIES]; /* by the query that hung */
    Text stopped;                 /* why it is asked no more; empty until then */
    Text given_up;                /* why some query is asked no more; empty until then */
    CachedAnswer *cache;

    /* The first request that it answered, or NULL. It shows whether the program still works. */
    const char *answered_request;
    Question answered;
    Arena answered_strings;
} Caller;

/* For a question that the greeting allows as it stands. Once the caller has stopped or given up the
 * query, or an interrupt is due, the answer is ANSWER_UNSUPPORTED. */
void caller_ask(Caller *caller, const Question *question, Answer *answer);

/* Makes `clone`, which is all zero, a caller of the same program that shares no process and no
 * answers. Its process starts with its first question. */
void caller_clone(Caller *clone, const Caller *caller);

/* Forgets the breakdowns so far, and the answers, which were read in the link's dialect. */
void caller_forget(Caller *caller);

void caller_free(Caller *caller);

#endif
