/* Chains of hops. */
#ifndef QIREF_CHECKERS_CHAIN_H
#define QIREF_CHECKERS_CHAIN_H

#include "star.h"

/* Where a marble can get to by hopping. Its start counts as reached. */
typedef struct {
    bool reaches[CC_HOLES];
} CcChains;

CcChains cc_chains_from(const CcMover *mover, int start);

/* The rule that leaves no chain from one hole to another, or CC_RULE_NONE. */
CcRule cc_chain_refusal(const CcMover *mover, int from, int to);

/* The same for a chain that is given with every landing, each link of it hop-shaped. */
CcRule cc_landings_refusal(const CcMover *mover, const CcPath *path);

#endif
