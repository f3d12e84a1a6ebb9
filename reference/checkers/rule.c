/* The rule book's id of each rule. */
#include "qiref/checkers.h"

#include <stddef.h>

static const char *const ids[] = {
    [CC_RULE_BOARD_BOUNDS] = "board.bounds",
    [CC_RULE_TURN_ORDER] = "turn.order",
    [CC_RULE_TURN_PASS] = "turn.pass",
    [CC_RULE_MOVE_RETURN] = "move.return",
    [CC_RULE_MOVE_OCCUPIED] = "move.occupied",
    [CC_RULE_STEP_ADJACENT] = "step.adjacent",
    [CC_RULE_STEP_ALONE] = "step.alone",
    [CC_RULE_HOP_LINE] = "hop.line",
    [CC_RULE_HOP_OVER] = "hop.over",
    [CC_RULE_HOP_ADJACENT] = "hop.adjacent",
    [CC_RULE_HOP_LONG] = "hop.long",
    [CC_RULE_HOP_CHAIN] = "hop.chain",
    [CC_RULE_CORNER_REST] = "corner.rest",
    [CC_RULE_CORNER_LAND] = "corner.land",
    [CC_RULE_GOAL_LEAVE] = "goal.leave",
    [CC_RULE_END_WIN] = "end.win",
    [CC_RULE_END_FILLED] = "end.filled",
    [CC_RULE_END_RANKS] = "end.ranks",
    [CC_RULE_END_OVER] = "end.over",
    [CC_RULE_POSITION_SEATS] = "position.seats",
    [CC_RULE_POSITION_ARMY] = "position.army",
    [CC_RULE_POSITION_CORNER] = "position.corner",
    [CC_RULE_POSITION_TURN] = "position.turn",
    [CC_RULE_GOAL_CHAIN] = "goal.chain",
    [CC_RULE_END_TURN_LIMIT] = "end.turn-limit",
};

const char *cc_rule_id(CcRule rule)
{
    return (size_t)rule < sizeof ids / sizeof *ids ? ids[rule] : NULL;
}
