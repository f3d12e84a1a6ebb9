/* One step. */
#ifndef QIREF_CHECKERS_STEP_H
#define QIREF_CHECKERS_STEP_H

#include "star.h"

bool cc_is_step(int from, int to);

/* The rule that keeps a marble from landing in the hole, even in passing; or CC_RULE_NONE. */
CcRule cc_landing_refusal(const CcMover *mover, int hole);

#endif
