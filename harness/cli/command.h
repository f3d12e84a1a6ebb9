/* What main.c needs to know of each command. */
#ifndef QIREF_CLI_COMMAND_H
#define QIREF_CLI_COMMAND_H

#include "base/style.h"
#include "cli/options.h"

typedef enum {
    EXIT_OK,
    EXIT_CHECK_FAILED, /* the rules checked are wrong */
    EXIT_ERROR         /* the command could not do its job, and the problem says why */
} ExitStatus;

typedef struct {
    const char *name;
    const char *operands; /* as the usage line shows them */
    size_t least_operands;
    size_t most_operands;
    bool takes_position; /* in its first operands */
    FlagSet flags;       /* beside the common ones */
    const char *summary; /* this and the next are marked with N_ */
    const char *details;
    ExitStatus (*perform)(const Options *options, Problem *problem);
} Command;

extern const Command run_command;
extern const Command hunt_command;
extern const Command coverage_command;
extern const Command graph_command;
extern const Command grade_command;
extern const Command adapter_command;
extern const Command explain_command;
extern const Command perft_command;
extern const Command list_command;
extern const Command serve_command;
extern const Command runs_command;
extern const Command report_command;
extern const Command games_command;
extern const Command import_command;
extern const Command export_command;
extern const Command view_command;
extern const Command play_command;
extern const Command edit_command;

#endif
