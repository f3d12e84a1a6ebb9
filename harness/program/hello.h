/* An adapter's answer to hello. */
#ifndef QIREF_HELLO_H
#define QIREF_HELLO_H

#include "program/link.h"

bool read_hello(const char *answer, const Launch *launch, Greeting *greeting, Problem *problem);

#endif
