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

const Command view_command = {
    .name = "view",
    .operands = "[ID [PATH...]]",
    .most_operands = SIZE_MAX,
    .flags = WINDOW_FLAGS | WITH(FLAG_RUN),
    .summary = {"Show the last run's failures, a case or a game in a window.",
                "在窗口中查看上次运行的失败用例、某个用例或某局棋。"},
    .details =
        {"ID is a case's. It is looked for among the run's failures and then in the shipped\n"
         "cases, or else only in the PATHs.",
         "ID 为用例编号：先在失败的用例中找，再在自带的用例中找；\n给出 PATH 时只在 PATH 中找。"},
    .perform = view,
};

const Command play_command = {
    .name = "play",
    .operands = "[POSITION]",
    .most_operands = 1,
    .takes_position = true,
    .flags = WINDOW_FLAGS | WITH(FLAG_MOVE_TIME),
    .summary = {"Play a game in a window.", "在窗口中下棋。"},
    .details =
        {"With a POSITION, or start, the game begins at once. --record resumes a stored game.",
         "给出 POSITION（或 start）则直接开始。--record 用于继续已保存的对局。"},
    .perform = play,
};
