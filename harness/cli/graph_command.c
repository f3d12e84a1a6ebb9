/* `qiref graph`, whose work is done by generators/own/. */
#include "cli/python.h"

static ExitStatus perform(const Options *options, Problem *problem)
{
    if (options->operands.count > 0 || option(options, FLAG_FACTS) != NULL)
        return python_exec("generators.own.command", graph_command.name, options, problem);
    problem_set(problem, "name your graph, as in: qiref graph cannon.yaml");
    return EXIT_ERROR;
}

const Command graph_command = {
    .name = "graph",
    .operands = "PATH...",
    .most_operands = SIZE_MAX,
    .flags = WITH(FLAG_FACTS),
    .summary = N_("Make a decision table, cases and a picture from your cause-effect graph."),
    .details =
        N_("PATH is a graph or a folder of them. Beside NAME.yaml it writes NAME-table.csv,\n"
           "NAME-cases.yaml and NAME-graph.svg; 'qiref run' then shows whether the graph is\n"
           "right. 'qiref graph --facts horse' lists what a cause may say. A graph:\n\n"
           "  scope: horse\n"
           "  causes:\n"
           "    1: The destination is on the board\n"
           "    2: The move is one by two points\n"
           "    3: The leg is empty\n"
           "    4: An own piece stands there\n"
           "    5: The destination is empty\n"
           "  nodes:\n"
           "    11: 1 and 2 and 3\n"
           "  effects:\n"
           "    stay: not 11 or 4\n"
           "    move: 11 and 5\n"
           "    capture: 11 and not 4 and not 5"),
    .perform = perform,
};
