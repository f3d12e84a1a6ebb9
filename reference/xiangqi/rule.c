/* The rule book's id of each rule. */
#include <qiref/xiangqi.h>

#include <stddef.h>

static const char *const ids[] = {
    [XQ_RULE_BOARD_BOUNDS] = "board.bounds",
    [XQ_RULE_TURN_ORDER] = "turn.order",
    [XQ_RULE_MOVE_OWN_PIECE] = "move.own-piece",
    [XQ_RULE_GENERAL_STEP] = "general.step",
    [XQ_RULE_GENERAL_PALACE] = "general.palace",
    [XQ_RULE_GENERAL_FACING] = "general.facing",
    [XQ_RULE_ADVISOR_STEP] = "advisor.step",
    [XQ_RULE_ADVISOR_PALACE] = "advisor.palace",
    [XQ_RULE_ELEPHANT_STEP] = "elephant.step",
    [XQ_RULE_ELEPHANT_RIVER] = "elephant.river",
    [XQ_RULE_ELEPHANT_EYE] = "elephant.eye",
    [XQ_RULE_HORSE_STEP] = "horse.step",
    [XQ_RULE_HORSE_LEG] = "horse.leg",
    [XQ_RULE_ROOK_LINE] = "rook.line",
    [XQ_RULE_ROOK_PATH] = "rook.path",
    [XQ_RULE_CANNON_LINE] = "cannon.line",
    [XQ_RULE_CANNON_PATH] = "cannon.path",
    [XQ_RULE_CANNON_SCREEN] = "cannon.screen",
    [XQ_RULE_PAWN_STEP] = "pawn.step",
    [XQ_RULE_PAWN_RIVER] = "pawn.river",
    [XQ_RULE_PAWN_BACKWARD] = "pawn.backward",
    [XQ_RULE_CHECK_EXPOSED] = "check.exposed",
    [XQ_RULE_CHECK_UNANSWERED] = "check.unanswered",
    [XQ_RULE_END_GENERAL_CAPTURED] = "end.general-captured",
    [XQ_RULE_END_CHECKMATE] = "end.checkmate",
    [XQ_RULE_END_STALEMATE] = "end.stalemate",
    [XQ_RULE_POSITION_ARMY] = "position.army",
    [XQ_RULE_POSITION_POINTS] = "position.points",
    [XQ_RULE_POSITION_FACING] = "position.facing",
    [XQ_RULE_POSITION_CHECK] = "position.check",
    [XQ_RULE_REPETITION_DRAW] = "repetition.draw",
    [XQ_RULE_REPETITION_CHECK] = "repetition.check",
    [XQ_RULE_REPETITION_CHASE] = "repetition.chase",
    [XQ_RULE_END_MOVE_LIMIT] = "end.move-limit",
    [XQ_RULE_END_MATERIAL] = "end.material",
};

const char *xq_rule_id(XqRule rule)
{
    return (size_t)rule < sizeof ids / sizeof *ids ? ids[rule] : NULL;
}
