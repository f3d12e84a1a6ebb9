/* One hop. */
#ifndef QIREF_CHECKERS_HOP_H
#define QIREF_CHECKERS_HOP_H

#include "star.h"

/* Whether two holes lie on one line, with a hole halfway between them. */
bool cc_is_hop_shaped(int from, int to);

/* The rule that keeps the marble from hopping from one hole to the other, or CC_RULE_NONE. The two
 * must be hop-shaped. */
CcRule cc_hop_refusal(const CcMover *mover, int from, int to);

#endif
