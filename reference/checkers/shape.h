/* Whether a move has the shape of a step or of a chain of hops. */
#ifndef QIREF_CHECKERS_SHAPE_H
#define QIREF_CHECKERS_SHAPE_H

#include "star.h"

/* The path has two holes or more, all on the board. */
CcRule cc_shape_refusal(const CcMover *mover, const CcPath *path);

#endif
