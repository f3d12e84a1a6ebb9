#include "cli/command_template.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Text *command;
    const char *next; /* of the template */
    const char *path;
    bool is_read_again;
} Filler;

static bool needs_quotes(const char *path)
{
    for (const unsigned char *c = (const unsigned char *)path; *c != '\0'; c++) {
        if (*c < 0x80 && !isalnum(*c) && strchr("_-+.,/@", *c) == NULL)
            return true;
    }
    return false;
}

/* `quote` is the mark of the quotes that are open, or "". */
static void write_path(const Filler *filler, const char *quote)
{
    /* Quotes also end a variable's name, and keep the shell from bytes that are not ASCII. */
    text_format(filler->command, "%s'", quote);
    for (const char *c = filler->path; *c != '\0'; c++) {
        if (*c == '\'')
            text_add(filler->command, "'\\'");
        text_add_char(filler->command, *c);
    }
    text_format(filler->command, "'%s", quote);
}

/* Copies up to and with `end`, which closes the quotes or brackets that have just opened. Quoted
 * text with a space or a quote in it is taken for a script. */
static void fill_until(Filler *filler, char end)
{
    const bool is_quoted = end == '\'' || end == '"';
    bool has_path = false;
    bool is_script = end == '`';
    while (*filler->next != '\0') {
        if (starts_with(filler->next, "{}")) {
            write_path(filler, is_quoted ? (char[]){end, '\0'} : "");
            filler->next += 2;
            has_path = true;
            continue;
        }
        const char c = *filler->next++;
        text_add_char(filler->command, c);
        if (c == end)
            break;
        is_script |= is_quoted && strchr(" \t\n;'\"\\", c) != NULL;
        if (end == '\'')
            continue;
        if (c == '\\' && *filler->next != '\0')
            text_add_char(filler->command, *filler->next++);
        else if (c == '`' || (!is_quoted && (c == '\'' || c == '"')))
            fill_until(filler, c);
        else if (c == '(' && (!is_quoted || filler->next[-2] == '$'))
            fill_until(filler, ')');
    }
    filler->is_read_again |= has_path && is_script;
}

bool command_template_fill(Text *command, const char *template, const char *path)
{
    Filler filler = {command, template, path, false};
    fill_until(&filler, '\0');
    return !filler.is_read_again || !needs_quotes(path);
}
