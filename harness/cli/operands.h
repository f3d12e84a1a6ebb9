/* Positions and moves that are typed on the command line. */
#ifndef QIREF_CLI_OPERANDS_H
#define QIREF_CLI_OPERANDS_H

#include "cli/options.h"

/* Reads the first operand, which must exist. */
bool operand_read_position(const Options *options, Text *position, Problem *problem);

/* The reference's match at the first operand's position, or NULL on a problem. The caller frees it
 * through the game's match_free. */
Match *operand_new_match(const Options *options, Problem *problem);

#endif
