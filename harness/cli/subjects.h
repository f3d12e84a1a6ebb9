/* The subject that a command line asks for. */
#ifndef QIREF_CLI_SUBJECTS_H
#define QIREF_CLI_SUBJECTS_H

#include "cli/options.h"
#include "subject/subject.h"

/* The adapter or engine, started and through its handshake, or else the reference. NULL on a
 * problem; otherwise the caller frees it. */
Subject *subject_open(const Options *options, Problem *problem);

/* Adds "qiref run" with the flags that choose this subject again. */
void text_add_run_command(Text *command, const Options *options);

#endif
