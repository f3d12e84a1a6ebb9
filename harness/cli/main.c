/* qiref: finds the command, reads its flags, and turns its outcome into an exit status. */
#include "base/memory.h"
#include "base/style.h"
#include "cli/command.h"

#include <errno.h>
#include <string.h>

static const Command *const commands[] = {
    &run_command,    &hunt_command,   &adapter_command, &explain_command, &perft_command,
    &list_command,   &serve_command,  &runs_command,    &report_command,  &games_command,
    &import_command, &export_command, &view_command,    &play_command};

static void print_overview(FILE *out)
{
    fputs(_("qiref tells you which rule of Xiangqi or Chinese checkers a program gets wrong,\n"
            "and on what board.\n\n"
            "Usage: qiref COMMAND [FLAG...]\n\n"),
          out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-9s %s\n", commands[i]->name, say(commands[i]->summary));
    fputs(_("\n'qiref COMMAND --help' says more, and 'qiref --version' gives the version.\n"
            "Exit status: 0 all is well, 1 the rules are wrong, 2 the job could not be done.\n"),
          out);
}

static void print_help(const Command *command)
{
    printf(_("Usage: qiref %s [FLAG...] %s\n\n"), command->name, command->operands);
    printf("%s\n%s\n\n", say(command->summary), say(command->details));
    print_flag_help(command->flags | COMMON_FLAGS, stdout);
}

static ExitStatus perform(const Command *command, const Options *options, Problem *problem)
{
    if (option(options, FLAG_HELP) != NULL) {
        print_help(command);
        return EXIT_WELL;
    }
    size_t count = options->operands.count;
    if (count >= command->least_operands && count <= command->most_operands)
        return command->perform(options, problem);
    problem_set(problem, "usage: qiref %s [FLAG...] %s%s", command->name, command->operands,
                count > command->most_operands ? "; put quotes round what has spaces in it" : "");
    return EXIT_UNABLE;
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

/* Applies --lang where it comes before the command, and returns the index of what follows it. */
static int read_leading_language(int argc, char **argv, Problem *problem)
{
    if (argc > 2 && is_same(argv[1], "--lang"))
        return style_set_language(argv[2], problem) ? 3 : -1;
    if (argc > 1 && starts_with(argv[1], "--lang="))
        return style_set_language(argv[1] + strlen("--lang="), problem) ? 2 : -1;
    return 1;
}

static ExitStatus dispatch(int argc, char **argv, Problem *problem)
{
    int first = read_leading_language(argc, argv, problem);
    if (first < 0)
        return EXIT_UNABLE;
    if (first >= argc) {
        print_overview(stderr);
        problem_set(problem, "no command was given");
        return EXIT_UNABLE;
    }
    const char *name = argv[first];
    if (is_same(name, "--version")) {
        puts("qiref " QIREF_VERSION);
        return EXIT_WELL;
    }
    if (is_same(name, "--help") || is_same(name, "-h") || is_same(name, "help")) {
        if (read_leading_language(argc - first, argv + first, problem) < 0)
            return EXIT_UNABLE;
        print_overview(stdout);
        return EXIT_WELL;
    }

    const Command *command = find_command(name, problem);
    Options options = {.program = argv[0],
                       .whole_line = argv,
                       .takes_position = command != NULL && command->takes_position};
    ExitStatus status = EXIT_UNABLE;
    if (command != NULL &&
        options_read(&options, command->flags | COMMON_FLAGS, argc - first, argv + first, problem))
        status = perform(command, &options, problem);
    options_free(&options);
    return status;
}

int main(int argc, char **argv)
{
    Problem problem = {0};
    style_from_environment();
    ExitStatus status = dispatch(argc, argv, &problem);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        problem_set(&problem, "cannot write the output: %s", strerror(errno));
        status = EXIT_UNABLE;
    }
    if (status == EXIT_UNABLE)
        problem_print(&problem);
    return (int)status;
}
