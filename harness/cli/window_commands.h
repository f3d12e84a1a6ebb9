/* 'qiref view' and 'qiref play'. qiref and qiref-viewer share every command, and differ only in
 * show_window: the first executes the second, so that it needs no SDL itself. */
#ifndef QIREF_CLI_WINDOW_COMMANDS_H
#define QIREF_CLI_WINDOW_COMMANDS_H

#include "cli/command.h"

typedef enum {
    WINDOW_VIEW,
    WINDOW_PLAY,
    WINDOW_EDIT
} WindowUse;

ExitStatus show_window(const Options *options, WindowUse use, Problem *problem);

#endif
