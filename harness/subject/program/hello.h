/* An adapter's answer to hello. */
#ifndef QIREF_SUBJECT_PROGRAM_HELLO_H
#define QIREF_SUBJECT_PROGRAM_HELLO_H

#include "subject/program/link.h"

/* Whether the answer names GBK as its encoding, which must be known before it can be read. */
bool hello_says_gbk(const char *answer);

bool hello_read(const char *answer, const Launch *launch, Greeting *greeting, Problem *problem);

#endif
