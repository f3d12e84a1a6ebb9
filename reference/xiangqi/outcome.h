/* How a game ends. */
#ifndef QIREF_XIANGQI_OUTCOME_H
#define QIREF_XIANGQI_OUTCOME_H

#include "board.h"

/* What the position alone decides. */
XqOutcome xq_position_outcome(const XqProfile *profile, const XqPosition *position);

#endif
