/* The cases that a command line asks for. */
#ifndef QIREF_SELECTION_H
#define QIREF_SELECTION_H

#include "cases/suite.h"
#include "cli/options.h"

/* Loads the operands, or the shipped cases, and keeps what --game and --only select. To be left
 * with no case is a problem. The caller frees the suite either way. */
bool load_selection(Suite *suite, const Options *options, Problem *problem);

#endif
