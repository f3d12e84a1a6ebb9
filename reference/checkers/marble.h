/* How a marble moves. */
#ifndef QIREF_CHECKERS_MARBLE_H
#define QIREF_CHECKERS_MARBLE_H

#include "star.h"

/* The player to move, with the marble in `from` lifted: it can be hopped over no more, and its hole
 * is free to pass through. */
CcMover cc_lift(const CcProfile *profile, const CcPosition *position, int from);

/* The path has two holes or more, all on the board. */
CcRule cc_marble_refusal(const CcMover *mover, const CcPath *path);

/* The moves of all the mover's marbles, which do not include the pass. */
void cc_marble_moves(const CcProfile *profile, const CcPosition *position, CcMoveList *list);

#endif
