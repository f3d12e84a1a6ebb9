/* The corners, and where a move may end. */
#ifndef QIREF_CHECKERS_CORNER_H
#define QIREF_CHECKERS_CORNER_H

#include "star.h"

/* Whether the hole lies in a corner that is neither the player's start nor their goal. */
bool cc_is_foreign(int player, int hole);

/* The rule that keeps the marble from ending its move in `to`, whatever its way; or CC_RULE_NONE.
 */
CcRule cc_area_refusal(const CcMover *mover, int from, int to);

#endif
