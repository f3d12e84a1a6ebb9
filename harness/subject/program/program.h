/* Someone's program as a subject: asks with whatever the program has, and derives the rest. */
#ifndef QIREF_SUBJECT_PROGRAM_PROGRAM_H
#define QIREF_SUBJECT_PROGRAM_PROGRAM_H

#include "subject/program/caller.h"

typedef struct {
    Subject subject;
    Caller caller;
} Program;

/* Starts and greets the program. NULL on a problem; otherwise the caller frees its subject. */
Program *program_start(const Launch *launch, Problem *problem);

#endif
