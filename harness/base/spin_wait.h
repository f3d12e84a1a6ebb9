/* Waiting for input that is about to come. */
#ifndef QIREF_BASE_SPIN_WAIT_H
#define QIREF_BASE_SPIN_WAIT_H

/* Polls until there is something to read, for a tenth of a millisecond at most. A blocking wait
 * takes longer than a quick program takes to answer. */
void spin_wait_for_input(int descriptor);

#endif
