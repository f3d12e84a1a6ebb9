/* Starts the commands that are written in Python. */
#ifndef QIREF_CLI_PYTHON_H
#define QIREF_CLI_PYTHON_H

#include "cli/command.h"

/* Becomes the `main` of a Python module, such as "coverage.own.command", which is given the
 * arguments after the command's name. Returns only if Python cannot be started. */
ExitStatus python_exec(const char *module, const char *command, const Options *options,
                       Problem *problem);

#endif
