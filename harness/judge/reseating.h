/*
 * Putting a case to a program that lacks its seating, on a board that is turned to one that it has.
 *
 * As in restating.h, the expected values are the case's own, turned with the board, and the
 * reference can only keep a case from being asked.
 */
#ifndef QIREF_JUDGE_RESEATING_H
#define QIREF_JUDGE_RESEATING_H

#include "cases/suite.h"
#include "subject/subject.h"

/* Replaces each case that the subject's seatings leave out, and that can be brought to one. */
void reseat_suite(Suite *suite, const Subject *subject);

#endif
