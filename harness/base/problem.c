#include "base/problem.h"

#include "base/escape.h"

#include <stdarg.h>
#include <stdio.h>

void problem_set(Problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->message, sizeof problem->message, _(format), arguments);
    va_end(arguments);
}

void problem_prefix(Problem *problem, const char *format, ...)
{
    Problem prefix;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prefix.message, sizeof prefix.message, _(format), arguments);
    va_end(arguments);

    Problem cause = *problem;
    problem_set(problem, "%s%s", prefix.message, cause.message);
}

void problem_set_unknown(Problem *problem, const char *what, const char *name,
                         const char *const *choices)
{
    Text list = {0};
    text_add_choices(&list, choices);
    problem_set(problem, "unknown %s '%.80s'; expected %s", _(what), name, text_string(&list));
    text_free(&list);
}

void problem_print(const Problem *problem)
{
    Text line = {0};
    add_printable_lines(&line, problem->message, "\n  ");
    fprintf(stderr, "qiref: %s\n", text_string(&line));
    text_free(&line);
}
