/* qiref: finds the command, reads its flags, and turns its outcome into an exit status. */
#include "base/memory.h"
#include "base/output_file.h"
#include "base/style.h"
#include "cli/command.h"

static const Command *const commands[] = {
    &run_command,     &hunt_command,    &graph_command, &coverage_command, &grade_command,
    &adapter_command, &explain_command, &perft_command, &list_command,     &serve_command,
    &runs_command,    &report_command,  &games_command, &import_command,   &export_command,
    &view_command,    &play_command,    &edit_command};

static void print_overview(FILE *out)
{
    fputs(_("qiref tells you which rule of Xiangqi or Chinese checkers a program gets wrong,\n"
            "and on what board.\n\n"
            "Usage: qiref COMMAND [FLAG...]\n\n"),
          out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-9s %s\n", commands[i]->name, _(commands[i]->summary));
    fputs(_("\n'qiref COMMAND --help' says more, and 'qiref --version' gives the version.\n"
            "Exit status: 0 all is well, 1 the rules are wrong, 2 the job could not be done.\n"),
          out);
}

static void print_help(const Command *command)
{
    printf(_("Usage: qiref %s [FLAG...] %s\n\n"), command->name, command->operands);
    printf("%s\n%s\n\n", _(command->summary), _(command->details));
    options_print_help(command->flags | COMMON_FLAGS, stdout);
}

static ExitStatus perform(const Command *command, const Options *options, Problem *problem)
{
    if (option(options, FLAG_HELP) != NULL) {
        print_help(command);
        return EXIT_OK;
    }
    size_t count = options->operands.count;
    if (count >= command->least_operands && count <= command->most_operands)
        return command->perform(options, problem);
    if (count > command->most_operands)
        problem_set(problem, "usage: qiref %s [FLAG...] %s; put quotes round what has spaces in it",
                    command->name, command->operands);
    else
        problem_set(problem, "usage: qiref %s [FLAG...] %s", command->name, command->operands);
    return EXIT_ERROR;
}

static const Command *find_command(const char *name, Problem *problem)
{
    const char *names[COUNT_OF(commands) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (is_same(commands[i]->name, name))
            return commands[i];
        names[i] = commands[i]->name;
    }
    problem_set_unknown(problem, "command", name, names);
    return NULL;
}

/* The index of the command's name, before which --lang may stand. */
static int command_index(int argc, char **argv)
{
    if (argc > 2 && is_same(argv[1], "--lang"))
        return 3;
    return argc > 1 && starts_with(argv[1], "--lang=") ? 2 : 1;
}

static ExitStatus dispatch(int argc, char **argv, Problem *problem)
{
    if (!options_apply_language(argv, problem))
        return EXIT_ERROR;
    const int first = command_index(argc, argv);
    if (first >= argc) {
        print_overview(stderr);
        problem_set(problem, "no command was given");
        return EXIT_ERROR;
    }
    const char *name = argv[first];
    if (is_same(name, "--version")) {
        puts("qiref " QIREF_VERSION);
        return EXIT_OK;
    }
    if (is_same(name, "--help") || is_same(name, "-h") || is_same(name, "help")) {
        print_overview(stdout);
        return EXIT_OK;
    }

    const Command *command = find_command(name, problem);
    Options options = {.program = argv[0],
                       .whole_line = argv,
                       .takes_position = command != NULL && command->takes_position};
    ExitStatus status = EXIT_ERROR;
    if (command != NULL &&
        options_read(&options, command->flags | COMMON_FLAGS, argv + first, problem))
        status = perform(command, &options, problem);
    options_free(&options);
    return status;
}

int main(int argc, char **argv)
{
    Problem problem = {0};
    output_survive_size_limit();
    style_from_environment();
    ExitStatus status = dispatch(argc, argv, &problem);
    Problem loss;
    const bool is_flushed = output_flush_standard(&loss);
    if (status == EXIT_ERROR)
        problem_print(&problem);
    if (!is_flushed)
        problem_print(&loss);
    return is_flushed ? (int)status : EXIT_ERROR;
}
