#include "game/rule_layers.h"

#include "game/checkers/checkers.h"

/* Rule ids are not translated. */
static const RuleLayer layers[] = {
    /* These are not independent: a chain that is refused is explained by trying other chains. */
    {"board.bounds turn.order move.return move.occupied step.* hop.* corner.* goal.*",
     ASKED_BY(LEGAL), false},
    {"history.play position.opening", ASKED_BY(POSITION), false},
    /* An ending counts the marbles of an army. */
    {"position.army", ASKED_BY(VALID), false},
    {"end.*", ASKED_BY(RESULT), false},
    {"end.over", ASKED_BY(LEGAL), false},
    {"turn.finished", ASKED_BY(POSITION), false},
    {"move.list", ASKED_BY(MOVES), false},
    {"turn.pass", ASKED_BY(LEGAL), false},
    {"history.undo history.refusal", ASKED_BY(UNDO) | ASKED_BY(POSITION), false},
    {"position.*", ASKED_BY(VALID), false},
    {"move.list", ASKED_BY(PERFT), false},
    {0}};

static const char *rule_of_ending(const char *expected, const char *given)
{
    return *given != '\0' ? given : expected;
}

const RuleLayers checkers_rule_layers = {layers, rule_of_ending};
