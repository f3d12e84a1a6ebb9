#include "base/spin_wait.h"
#include "cli/command.h"
#include "subject/serve.h"

#include <stdlib.h>
#include <string.h>

static ExitStatus perform(const Options *options, Problem *problem)
{
    (void)problem;
    char *line = NULL;
    size_t capacity = 0;
    Text reply = {0};
    while (!ferror(stdout) && getline(&line, &capacity, stdin) >= 0) {
        line[strcspn(line, "\r\n")] = '\0';
        if (*line == '\0')
            continue;
        text_cut(&reply, 0);
        serve_request(&options->variant, line, &reply);
        puts(text_string(&reply));
        fflush(stdout);
        spin_wait_for_input(fileno(stdin));
    }
    free(line);
    text_free(&reply);
    return EXIT_OK;
}

const Command serve_command = {
    .name = "serve",
    .operands = "",
    .flags = VARIANT_FLAGS,
    .summary = N_("Answer rule questions on standard input, as an adapter does."),
    .details = N_("A request is a line of fields separated by tabs. The first is 'hello'."),
    .perform = perform,
};
