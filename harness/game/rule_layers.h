/* The order in which the reference's rules stand on each other. A fault in one layer spoils the
 * answers of those above it, and leaves those below it alone. */
#ifndef QIREF_GAME_RULE_LAYERS_H
#define QIREF_GAME_RULE_LAYERS_H

#include "game/game.h"
#include "game/query.h"

#define ASKED_BY(query) (1U << QUERY_##query)

typedef struct {
    const char *rules; /* globs, separated by spaces */
    unsigned queries;  /* a bit for each query that tests these rules directly */
    /* No family of the layer can spoil another's answers, so each may have a fault of its own. */
    bool has_independent_families;
} RuleLayer;

struct RuleLayers {
    const RuleLayer *layers; /* the lowest first; ends with one whose `rules` is NULL */
    /* The rule to blame when a game should end by one rule and ends by another. Either may be "",
     * but not both. */
    const char *(*rule_of_ending)(const char *expected, const char *given);
};

#endif
