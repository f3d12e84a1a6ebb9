/* Waiting for input that is about to come. */
#ifndef QIREF_BASE_SPIN_WAIT_H
#define QIREF_BASE_SPIN_WAIT_H

/* Stays awake until there is something to read, for a tenth of a millisecond at most. To sleep and
 * be woken takes longer than a quick program takes to answer. */
void spin_wait_for_input(int descriptor);

#endif
