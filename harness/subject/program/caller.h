/* Asking a program that may crash or hang: restarts it, remembers answers, and knows when to stop.
 */
#ifndef QIREF_SUBJECT_PROGRAM_CALLER_H
#define QIREF_SUBJECT_PROGRAM_CALLER_H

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
    int breakdowns;      /* in a row */
    double seconds_lost; /* to breakdowns */
    Text stopped;        /* why it is asked no more; empty until then */
    CachedAnswer *cache;
} Caller;

/* For a question that the greeting allows as it stands. */
void caller_ask(Caller *caller, const Question *question, Answer *answer);

/* Forgets the breakdowns so far, and the answers, which were read in the link's dialect. */
void caller_forget(Caller *caller);

void caller_free(Caller *caller);

#endif
