/* Ctrl-C, SIGTERM or the SIGALRM of a time limit as a request to stop asking and report. Any thread
 * may look at it. */
#ifndef QIREF_BASE_INTERRUPT_H
#define QIREF_BASE_INTERRUPT_H

#include <stdbool.h>

/* From now on the first such signal is only noted. A second does what it would have done before. */
void interrupt_catch(void);

/* Undoes interrupt_catch. */
void interrupt_release(void);

/* The signal that has come, or 0. */
int interrupt_signal(void);

/* Whether a signal has come, and any time that interrupt_postpone gave is up. */
bool interrupt_is_due(void);

/* If a signal has come, lets work go on for this long. */
void interrupt_postpone(double seconds);

/* Why work stopped, in the user's language and in static storage; NULL if no signal has come. */
const char *interrupt_reason(void);
const char *interrupt_reason_for(int number);

#endif
