/* Shell commands in which {} stands for a path. */
#ifndef QIREF_CLI_COMMAND_TEMPLATE_H
#define QIREF_CLI_COMMAND_TEMPLATE_H

#include "base/text.h"

/* Adds the command with the path in place of each {}, quoted so that the shell takes its bytes as
 * they are, whatever quotes stand round the {}. A template of {} alone quotes one word.
 *
 * Returns false if the path has characters that need quoting and some {} is likely to be read a
 * second time, as in sh -c 'cd {}' or `ls {}`. The command must then not be run. */
bool command_template_fill(Text *command, const char *template, const char *path);

#endif
