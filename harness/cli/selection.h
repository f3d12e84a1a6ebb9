/* The cases that a command line asks for. */
#ifndef QIREF_CLI_SELECTION_H
#define QIREF_CLI_SELECTION_H

#include "cases/suite.h"
#include "cli/options.h"

/* Loads the operands, or the shipped cases, and prints the warnings. To find none is a problem. The
 * caller frees the suite either way. */
bool selection_load(Suite *suite, const Options *options, Problem *problem);

/* Keeps what --game and --only select. To be left with no case is a problem, and an --only
 * that matches nothing beside others that do is warned of. */
bool selection_filter(Suite *suite, const Options *options, Problem *problem);

/* Keeps the part that --shard names: every Nth case, so that the parts are alike. */
bool selection_keep_shard(Suite *suite, const Options *options, Problem *problem);

#endif
