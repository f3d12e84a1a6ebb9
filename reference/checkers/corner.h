/* The corners, and where a move may end. */
#ifndef QIREF_CHECKERS_CORNER_H
#define QIREF_CHECKERS_CORNER_H

#include "star.h"

/* Whether the hole lies outside the mover's start and goal, in a corner that the option `corners`
 * applies to. */
bool cc_is_foreign(const CcMover *mover, int hole);

bool cc_leaves_goal(const CcMover *mover, int from, int to);

/* The rule that keeps the marble from ending its move in `to`, whatever its way; or CC_RULE_NONE.
 */
CcRule cc_area_refusal(const CcMover *mover, int from, int to);

#endif
