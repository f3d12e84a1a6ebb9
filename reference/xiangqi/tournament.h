/* The results that only the tournament profile has. */
#ifndef QIREF_XIANGQI_TOURNAMENT_H
#define QIREF_XIANGQI_TOURNAMENT_H

#include "qiref/xiangqi.h"

/* What it shares with the standard profile: which moves are legal, and what is check. */
static const XqProfile xq_standard = {.name = XQ_STANDARD};

/* For a game in which the side to move has a legal move. */
XqOutcome xq_tournament_outcome(const XqGame *game);

/* Whether the last move has lost by the option `checks_in_a_row`. */
bool xq_has_checked_too_often(const XqGame *game);

/* The profile's options, with the default in place of zero. */

static inline int xq_repeats(const XqProfile *profile)
{
    return profile->repeats != 0 ? profile->repeats : XQ_USUAL_REPEATS;
}

static inline int xq_move_limit(const XqProfile *profile)
{
    return profile->move_limit != 0 ? profile->move_limit : XQ_USUAL_MOVE_LIMIT;
}

static inline int xq_checks_counted(const XqProfile *profile)
{
    if (profile->checks_counted == XQ_NO_CHECKS_COUNTED)
        return 0;
    return profile->checks_counted != 0 ? profile->checks_counted : XQ_USUAL_CHECKS_COUNTED;
}

#endif
