/* An adapter's answer to hello. */
#ifndef QIREF_SUBJECT_PROGRAM_HELLO_H
#define QIREF_SUBJECT_PROGRAM_HELLO_H

#include "subject/program/link.h"

bool read_hello(const char *answer, const Launch *launch, Greeting *greeting, Problem *problem);

#endif
