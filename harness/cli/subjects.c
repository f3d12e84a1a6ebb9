#include "cli/subjects.h"

#include "base/escape.h"
#include "subject/program/handshake.h"
#include "subject/reference.h"

enum {
    DEFAULT_TIMEOUT = 10
};

Subject *subject_open(const Options *options, Problem *problem)
{
    const char *adapter = option(options, FLAG_ADAPTER);
    const char *engine = option(options, FLAG_ENGINE);
    Launch launch = {.command = adapter != NULL ? adapter : engine,
                     .protocol = adapter != NULL ? &adapter_protocol : &engine_protocol,
                     .timeout = DEFAULT_TIMEOUT,
                     .deep = option(options, FLAG_DEEP) != NULL,
                     .variant = options->variant,
                     .game_is_chosen = option(options, FLAG_GAME) != NULL,
                     .profile_is_chosen = option(options, FLAG_PROFILE) != NULL,
                     .settings = options->flags[FLAG_SET].items,
                     .setting_count = options->flags[FLAG_SET].count};
    if (!option_seconds(options, FLAG_TIMEOUT, &launch.timeout, problem))
        return NULL;
    if (adapter != NULL && engine != NULL) {
        problem_set(problem, "give --adapter or --engine, not both");
        return NULL;
    }
    if (launch.command == NULL)
        return reference_new(options_choose_rules(options) ? &options->variant : NULL);

    Program *program = program_start(&launch, problem);
    if (program == NULL)
        return NULL;
    if (adapter == NULL || handshake_check(program, problem))
        return &program->subject;
    program->subject.free(&program->subject);
    return NULL;
}

void text_add_run_command(Text *command, const Options *options)
{
    text_add_shell_word(command, options->program);
    text_add_shell_word(command, "run");
    text_add_given_flags(command, options,
                         PROGRAM_FLAGS | VARIANT_FLAGS | WITH(FLAG_QUICK) | WITH(FLAG_DEEP) |
                             WITH(FLAG_LANG));
}
