/* Whether a move is legal: the rules of the board and the turn, around the marble's own. */
#include "marble.h"

/* Decides: board.bounds */
bool cc_is_hole(int number)
{
    return (unsigned)number < CC_HOLES;
}

/* Decides: end.over */
static bool is_over(const CcProfile *profile, const CcPosition *position)
{
    return cc_position_outcome(profile, position).reason != CC_RULE_NONE;
}

/* A player passes only when there is no other move.
 * Decides: turn.pass */
static CcRule pass_refusal(const CcProfile *profile, const CcPosition *position)
{
    CcMoveList list;
    cc_marble_moves(profile, position, &list);
    return list.count == 0 ? CC_RULE_NONE : CC_RULE_TURN_PASS;
}

CcRule cc_move_refusal(const CcProfile *profile, const CcPosition *position, const CcPath *path)
{
    if (is_over(profile, position))
        return CC_RULE_END_OVER;

    if (path->count == 0)
        return pass_refusal(profile, position);

    for (int i = 0; i < path->count; i++) {
        if (!cc_is_hole(path->holes[i]))
            return CC_RULE_BOARD_BOUNDS;
    }

    if (position->board.owners[path->holes[0]] != position->turn)
        return CC_RULE_TURN_ORDER;

    CcMover mover = cc_lift(profile, position, path->holes[0]);
    return cc_marble_refusal(&mover, path);
}

/* Decides: move.list */
void cc_legal_moves(const CcProfile *profile, const CcPosition *position, CcMoveList *list)
{
    cc_marble_moves(profile, position, list);
    if (list->count == 0)
        list->moves[list->count++] = (CcMove){CC_NO_HOLE, CC_NO_HOLE};
    if (is_over(profile, position))
        list->count = 0;
}
