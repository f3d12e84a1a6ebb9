/* The smallest board, or the shortest game, on which a fault still shows. */
#ifndef QIREF_DIAGNOSIS_SHRINK_H
#define QIREF_DIAGNOSIS_SHRINK_H

#include "diagnosis/experiment.h"

typedef enum {
    SHRINK_ALL,
    SHRINK_ANY_REASON, /* another rule may come to refuse the move */
    SHRINK_MOVE_ONLY,  /* the board stays, and a chain is cut to the hops that fail */
    SHRINK_UNASKED     /* as far as the rules allow; the result may be no failure of the subject */
} ShrinkMode;

/* Takes plies and pieces away for as long as the subject, asked again, is still wrong in the same
 * way, and the question still has the suspect with this key, unless that is 0. A position that
 * could occur stays one. */
const Failure *shrink(Experimenter *experimenter, const Failure *failure, ShrinkMode mode,
                      uint64_t key);

/* Equal for breakdowns that seem to come from one place in the program. */
uint64_t breakdown_key(const Failure *broken);

#endif
