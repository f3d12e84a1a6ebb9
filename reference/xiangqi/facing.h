/* The two generals on one file with nothing between them. */
#ifndef QIREF_XIANGQI_FACING_H
#define QIREF_XIANGQI_FACING_H

#include "board.h"

/* What facing means under the profile: only king-capture has a choice.
 * Decides: general.facing */
static inline XqFacing xq_facing_option(const XqProfile *profile)
{
    return profile->name == XQ_KING_CAPTURE ? profile->facing : XQ_FACING_FORBIDDEN;
}

/* Whether the two points hold generals that face each other. */
bool xq_are_facing_generals(const XqBoard *board, XqPoint one, XqPoint other);

/* Whether the generals face under a profile that forbids it. */
bool xq_has_forbidden_facing(const XqProfile *profile, const XqBoard *board);

#endif
