/* Looking for faults beyond the suite, in random games and random positions. Most games
 * steer toward checks and mates, which random moves seldom reach. */
#ifndef QIREF_DIAGNOSIS_HUNT_H
#define QIREF_DIAGNOSIS_HUNT_H

#include "judge/run.h"

/* Its owner calls run_free and then suite_free. It must not be moved: the run points to the suite.
 */
typedef struct {
    Suite suite; /* the cases that failed, and the first of those that passed */
    Run run;
    size_t positions; /* that were tried */
    size_t checks;    /* of those, with the side to move in check */
    size_t endings;   /* of those, with the game over */
    size_t attempts;
} Hunt;

/* Compares the subject with the reference until the time is up or there is enough to diagnose. The
 * same seed gives the same positions in the same order. `hunt` starts as all zero. */
void hunt_for_faults(Hunt *hunt, Subject *subject, uint64_t seed, double seconds);

#endif
