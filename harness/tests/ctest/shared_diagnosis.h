/* One diagnosis of the reference for all the files of one invocation of ctest. */
#ifndef QIREF_TESTS_CTEST_SHARED_DIAGNOSIS_H
#define QIREF_TESTS_CTEST_SHARED_DIAGNOSIS_H

#include "diagnosis/report.h"

/* The first caller with a token runs the game's shipped cases, prints a screen for each broken rule
 * in the manner of `style`, and leaves a note beside the store. The others wait for that note.
 * Adds the broken rules' ids to the empty text `broken`, as words. It adds none if those
 * cases pass, cannot be read or crashed the first caller, or if no note can be kept. */
void shared_diagnosis_read(const Game *game, const char *store, const char *token,
                           const Report *style, Text *broken);

#endif
