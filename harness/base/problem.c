#include "base/problem.h"

#include "base/escape.h"

#include <stdio.h>
#include <string.h>

/* Sets the message to the formatted words and then `rest`, as far as there is room. */
static void set_message(Problem *problem, const char *format, va_list arguments, const char *rest)
{
    Text message = {0};
    text_vformat(&message, _(format), arguments);
    text_add(&message, rest);
    if (message.length >= sizeof problem->message) {
        text_cut(&message, sizeof problem->message - 1);
        text_drop_half_character(&message);
    }
    memcpy(problem->message, text_string(&message), message.length + 1);
    text_free(&message);
}

void problem_set(Problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_message(problem, format, arguments, "");
    va_end(arguments);
}

void problem_prefix(Problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_message(problem, format, arguments, problem->message);
    va_end(arguments);
}

void problem_set_unknown(Problem *problem, const char *what, const char *name,
                         const char *const *choices)
{
    Text list = {0};
    text_add_choices(&list, choices);
    /* The name of a flag or an option has no translation, and needs another sentence in Chinese. */
    const char *noun = _(what);
    problem_set(problem,
                noun != what
                    ? _("unknown %s '%.80s'; expected %s")
                    : C_("value of a flag or an option", "unknown %s '%.80s'; expected %s"),
                noun, name, text_string(&list));
    text_free(&list);
}

void problem_print(const Problem *problem)
{
    Text line = {0};
    text_add_printable_lines(&line, problem->message, "\n  ");
    fprintf(stderr, "qiref: %s\n", text_string(&line));
    text_free(&line);
}
