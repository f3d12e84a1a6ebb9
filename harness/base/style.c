#include "base/style.h"

#include "base/escape.h"
#include "base/memory.h"

#include <stdlib.h>
#include <unistd.h>

static bool has_colour;

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value == NULL ? "" : value;
}

static bool terminal_wants_colour(void)
{
    return isatty(STDOUT_FILENO) && *variable("NO_COLOR") == '\0' &&
           !is_same(variable("TERM"), "dumb");
}

void style_from_environment(void)
{
    language_set(language_of_locale());
    has_colour = terminal_wants_colour();
}

bool style_set_language(const char *name, Problem *problem)
{
    int found = find_name(language_names, name);
    if (found < 0)
        return FAIL_UNKNOWN(problem, N_("language"), name, language_names);
    language_set((Language)found);
    return true;
}

bool style_set_colour(const char *name, Problem *problem)
{
    static const char *const names[] = {"auto", "always", "never", NULL};
    if (find_name(names, name) < 0)
        return FAIL_UNKNOWN(problem, N_("colour setting"), name, names);
    has_colour = is_same_any_case(name, "always") ||
                 (is_same_any_case(name, "auto") && terminal_wants_colour());
    return true;
}

bool style_has_colour(void)
{
    return has_colour;
}

const char *ink(Ink which)
{
    static const char *const codes[] = {
        [INK_PLAIN] = "\033[0m",         [INK_BOLD] = "\033[1m",    [INK_FAINT] = "\033[2m",
        [INK_UNDERLINE] = "\033[4m",     [INK_REVERSE] = "\033[7m", [INK_RED] = "\033[1;31m",
        [INK_GREEN] = "\033[32m",        [INK_YELLOW] = "\033[33m", [INK_CYAN] = "\033[1;36m",
        [INK_ORANGE] = "\033[38;5;208m", [INK_BLUE] = "\033[1;34m", [INK_PURPLE] = "\033[1;35m"};
    return has_colour ? codes[which] : "";
}

void text_add_inked(Text *text, Ink which, const char *string)
{
    text_add(text, ink(which));
    text_add_printable(text, string);
    text_add(text, ink(INK_PLAIN));
}
