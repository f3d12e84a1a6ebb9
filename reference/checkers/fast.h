/* A fast move generator, for perft. The plain rules are what it is held to. */
#ifndef QIREF_CHECKERS_FAST_H
#define QIREF_CHECKERS_FAST_H

#include "star.h"

/* It knows every option but long jumps, and leaves to cc_perft any position with a full goal that
 * holds a marble of its player. */
bool cc_fast_can_count(const CcProfile *profile, const CcPosition *position);

/* For depth >= 1. */
uint64_t cc_fast_perft(const CcProfile *profile, const CcPosition *position, int depth);

#endif
