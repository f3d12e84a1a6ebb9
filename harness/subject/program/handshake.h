/* Catching the usual mistakes in an adapter before they turn into thousands of failures. */
#ifndef QIREF_SUBJECT_PROGRAM_HANDSHAKE_H
#define QIREF_SUBJECT_PROGRAM_HANDSHAKE_H

#include "subject/program/program.h"

/* False, with the fix, only if the program gets a probe wrong, and either making up for one of the
 * usual mistakes gets every probe right or it ignores the position that it is given. A program
 * whose rules are wrong passes. */
bool handshake_check(Program *program, Problem *problem);

#endif
