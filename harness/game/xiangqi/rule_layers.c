#include "game/rule_layers.h"

#include "game/xiangqi/xiangqi.h"

/* Rule ids are not translated. */
static const RuleLayer layers[] = {
    {"board.bounds turn.order", ASKED_BY(LEGAL), false},
    {"general.step general.palace advisor.* elephant.* horse.* rook.* cannon.* pawn.*",
     ASKED_BY(LEGAL), true},
    {"move.own-piece", ASKED_BY(LEGAL), false},
    /* A move is made on a copy of the board to see whether it leaves the general safe. */
    {"history.play position.opening", ASKED_BY(POSITION), false},
    {"move.capture", ASKED_BY(POSITION), false},
    {"general.facing check.detect", ASKED_BY(LEGAL) | ASKED_BY(CHECK), false},
    {"check.*", ASKED_BY(LEGAL), false},
    {"move.list", ASKED_BY(MOVES), false},
    {"end.general-captured end.checkmate end.stalemate", ASKED_BY(LEGAL) | ASKED_BY(RESULT), false},
    /* A repetition is found by taking moves back. */
    {"history.undo history.refusal", ASKED_BY(UNDO) | ASKED_BY(POSITION), false},
    {"end.material", ASKED_BY(RESULT), false},
    {"repetition.draw", ASKED_BY(RESULT), false},
    {"repetition.check", ASKED_BY(RESULT), false},
    {"repetition.chase end.move-limit", ASKED_BY(RESULT), false},
    /* Every text has a direction, and nearly every text a file. */
    {"notation.direction", ASKED_BY(WRITE) | ASKED_BY(READ), false},
    {"notation.file", ASKED_BY(WRITE) | ASKED_BY(READ), false},
    {"notation.tandem", ASKED_BY(WRITE) | ASKED_BY(READ), false},
    {"notation.*", ASKED_BY(WRITE) | ASKED_BY(READ), false},
    {"algebraic.move", ASKED_BY(WRITE) | ASKED_BY(READ), false},
    {"algebraic.origin", ASKED_BY(WRITE) | ASKED_BY(READ), false},
    {"algebraic.*", ASKED_BY(WRITE) | ASKED_BY(READ), false},
    {"position.*", ASKED_BY(VALID), false},
    {"move.list", ASKED_BY(PERFT), false},
    {0}};

/* Where both find a repetition, they differ on who is at fault in it. */
static const char *rule_of_ending(const char *expected, const char *given)
{
    if (starts_with(expected, "repetition.") && starts_with(given, "repetition.")) {
        bool has_check =
            is_same(expected, "repetition.check") || is_same(given, "repetition.check");
        return has_check ? "repetition.check" : "repetition.chase";
    }
    return *given != '\0' ? given : expected;
}

const RuleLayers xiangqi_rule_layers = {layers, rule_of_ending};
