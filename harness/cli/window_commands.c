#include "cli/window_commands.h"

#define WINDOW_FLAGS                                                                               \
    (VARIANT_FLAGS | WITH(FLAG_RECORD) | WITH(FLAG_SCREENSHOT) | WITH(FLAG_FLIP) |                 \
     WITH(FLAG_MUTE) | WITH(FLAG_DB))

static ExitStatus view(const Options *options, Problem *problem)
{
    return show_window(options, WINDOW_VIEW, problem);
}

static ExitStatus play(const Options *options, Problem *problem)
{
    return show_window(options, WINDOW_PLAY, problem);
}

static ExitStatus edit(const Options *options, Problem *problem)
{
    return show_window(options, WINDOW_EDIT, problem);
}

const Command view_command = {
    .name = "view",
    .operands = "[ID [PATH...]]",
    .most_operands = SIZE_MAX,
    .flags = WINDOW_FLAGS | WITH(FLAG_RUN),
    .summary = N_("Show the last run's failures, a case or a game in a window."),
    .details =
        N_("ID is a case's. It is looked for among the run's failures and then in the shipped\n"
           "cases, or else only in the PATHs."),
    .perform = view,
};

const Command play_command = {
    .name = "play",
    .operands = "[POSITION [moves MOVE...]]",
    .most_operands = SIZE_MAX,
    .takes_position = true,
    .flags = WINDOW_FLAGS | WITH(FLAG_MOVE_TIME) | WITH(FLAG_NOTATION),
    .summary = N_("Play a game in a window."),
    .details =
        N_("With a POSITION, or start, the game begins at once. --record resumes a stored game."),
    .perform = play,
};

const Command edit_command = {
    .name = "edit",
    .operands = "[POSITION [moves MOVE...]]",
    .most_operands = SIZE_MAX,
    .takes_position = true,
    .flags = VARIANT_FLAGS | WITH(FLAG_OUT) | WITH(FLAG_SCREENSHOT) | WITH(FLAG_FLIP) |
             WITH(FLAG_DB) | WITH(FLAG_NOTATION),
    .summary = N_("Set up a position in a window, and add it to a case file."),
    .details = N_("--out names the case file, new or existing. The window can choose another."),
    .perform = edit,
};
