/* Finishing, and how a game ends. */
#ifndef QIREF_CHECKERS_OUTCOME_H
#define QIREF_CHECKERS_OUTCOME_H

#include "star.h"

/* The position's finishers, followed by any others whose goal is now complete. */
CcPlayers cc_finishers(const CcProfile *profile, const CcPosition *position);

#endif
