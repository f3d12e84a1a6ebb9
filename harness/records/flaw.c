#include "records/flaw.h"

#include "base/language.h"
#include "base/memory.h"

#include <string.h>

enum {
    MAX_ARGUMENTS = 2
};

/* Every cause that a store may hold, from the readers, from checking.c and from the games. */
static const char *const causes[] = {
    N_("a comment is never closed"),
    N_("a variation is never closed"),
    N_("a move is missing under number %d"),
    N_("the moves before number %d are missing"),
    N_("number %d is out of order, as in a page of two columns"),
    N_("it begins at number %d, and no FEN gives the position there"),
    N_("START{ has no }END"),
    N_("START{ is missing"),
    N_("movelist does not have four digits for this move"),
    N_("the file ends in the middle of the moves"),
    N_("the game is over the limit of 10,000 plies"),
    N_("the game has ended on time"),
    N_("the game has already ended"),
    N_("this player cannot drop out"),
    N_("'%.80s' is illegal"),
    N_("'%.80s' is written as the other side's move"),
    N_("'%.80s' is not a move in any notation"),
    N_("'%.80s' names no piece of %s's"),
    N_("'%.80s' is ambiguous: more than one of %s's pieces can do that"),
    N_("'%.80s' is not a move: write 3-14 with holes 0 to 120, a path of up to %d "
       "holes such as 3-14-39, or pass")};

/* The length of a conversion such as %d, %.80s or %2$s. */
static size_t measure_conversion(const char *format)
{
    return 2 + strspn(format + 1, "0123456789.$");
}

/* Whether the format could have printed the text. If so, gives the arguments. */
static bool match_format(const char *format, const char *text, Text *arguments)
{
    for (; *format != '%'; format++, text++) {
        if (*format != *text || *format == '\0')
            return *format == *text;
    }
    for (size_t length = 0, most = strlen(text); length <= most; length++) {
        if (match_format(format + measure_conversion(format), text + length, arguments + 1)) {
            text_set(arguments, "");
            text_add_bytes(arguments, text, length);
            return true;
        }
    }
    return false;
}

/* The first argument is a number or the record's own text. A second may be a side's name. */
static void write_format(Text *text, const char *format, const Text *arguments)
{
    for (int next = 0; *format != '\0';) {
        if (*format != '%') {
            text_add_char(text, *format++);
            continue;
        }
        const int index = format[1] != '\0' && format[2] == '$' ? format[1] - '1' : next++;
        const char *argument = text_string(&arguments[index]);
        text_add(text, index > 0 ? _(argument) : argument);
        format += measure_conversion(format);
    }
}

static bool write_known_cause(Text *text, const char *cause)
{
    Text arguments[MAX_ARGUMENTS] = {0};
    size_t i = 0;
    while (i < COUNT_OF(causes) && !match_format(causes[i], cause, arguments))
        i++;
    if (i < COUNT_OF(causes))
        write_format(text, _(causes[i]), arguments);
    text_free(&arguments[0]);
    text_free(&arguments[1]);
    return i < COUNT_OF(causes);
}

/* The id of a broken rule may follow the cause, in brackets. */
static void write_cause(Text *text, const char *cause)
{
    Text parts[MAX_ARGUMENTS] = {0};
    Text known = {0};
    if (match_format("%s (%s)", cause, parts) && write_known_cause(&known, parts[0].chars))
        text_format(text, _("%s (%s)"), known.chars, parts[1].chars);
    else if (!write_known_cause(text, cause))
        text_add(text, cause);
    text_free(&known);
    text_free(&parts[0]);
    text_free(&parts[1]);
}

void text_add_flaw(Text *text, const char *flaw)
{
    Text parts[MAX_ARGUMENTS] = {0};
    Text cause = {0};
    if (match_format("ply %s: %s", flaw, parts)) {
        write_cause(&cause, parts[1].chars);
        text_format(text, _("ply %s: %s"), parts[0].chars, text_string(&cause));
    } else {
        text_add(text, flaw);
    }
    text_free(&cause);
    text_free(&parts[0]);
    text_free(&parts[1]);
}
