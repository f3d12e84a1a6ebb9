/* Adapter protocol 1, for any game. It is strict, so that it also tests what the harness sends. */
#ifndef FAULTY_PROTOCOL_H
#define FAULTY_PROTOCOL_H

#include "flags.h"

/* Lists the faults, or answers standard input to its end. Returns the exit status. */
int protocol_run(const Program *program, const Flags *flags);

/* Gives up the request as an adapter does that catches its program's exception: with a traceback on
 * standard error and "@? ERROR". Nothing of the answer may have been printed. */
_Noreturn void protocol_raise(const char *function, const char *error);

/* Dies of SIGSEGV, and leaves no core file. */
_Noreturn void protocol_segfault(void);

/* Reads a whole field of a request as a number within the bounds. */
bool read_number(const char *text, int least, int most, int *number);

#endif
