/* `qiref coverage`, whose work is done by coverage/own/. */
#include "cli/python.h"

static ExitStatus perform(const Options *options, Problem *problem)
{
    bool as_json = false;
    if (!option_wants_json(options, &as_json, problem))
        return EXIT_ERROR;
    if (option(options, FLAG_CASES) != NULL)
        return python_exec("coverage.own.command", coverage_command.name, options, problem);
    problem_set(problem, "name your cases, as in: qiref coverage cannon --cases cannon.csv");
    return EXIT_ERROR;
}

const Command coverage_command = {
    .name = "coverage",
    .operands = "[PIECE...] --cases PATH...",
    .most_operands = SIZE_MAX,
    .flags =
        WITH(FLAG_CASES) | WITH(FLAG_MIN) | WITH(FLAG_OUT) | WITH(FLAG_FORMAT) | WITH(FLAG_GAME),
    .summary = N_("Say what your own cases cover, and what they miss."),
    .details =
        N_("PIECE is a piece or topic, such as cannon, check or hop; by default, those that\n"
           "the cases touch. MEASURE is columns, boundaries, faults, lines or branches.\n"
           "FORMAT is text or json. --out FILE.html also writes a page to hand in.\n"
           "For example: qiref coverage cannon --cases cannon.xlsx --min columns=100"),
    .perform = perform,
};
