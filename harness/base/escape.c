#include "base/escape.h"

#include "base/utf8.h"

#include <string.h>

/* The length of the printable character at `string`, or 0. */
static size_t printable_length(const char *string)
{
    uint32_t c;
    int length = utf8_read(string, &c);
    bool is_control = c < 0x20 || (c >= 0x7F && c <= 0x9F);
    bool alters_layout = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    bool is_no_character = c == 0xFFFE || c == 0xFFFF;
    return is_control || alters_layout || is_no_character ? 0 : (size_t)length;
}

bool is_printable(const char *string)
{
    for (size_t length; (length = printable_length(string)) > 0;)
        string += length;
    return *string == '\0';
}

/* As text_add_printable_lines, but the characters in `also` are escaped too. */
static void write_escaped(Text *text, const char *string, const char *line_break, const char *also)
{
    while (*string != '\0') {
        size_t length = strchr(also, *string) == NULL ? printable_length(string) : 0;
        if (length > 0)
            text_add_bytes(text, string, length);
        else if (*string == '\n')
            text_add(text, line_break);
        else
            text_format(text, "\\x%02x", (unsigned char)*string);
        string += length > 0 ? length : 1;
    }
}

void text_add_printable(Text *text, const char *string)
{
    write_escaped(text, string, "\\x0a", "");
}

void text_add_printable_lines(Text *text, const char *string, const char *line_break)
{
    write_escaped(text, string, line_break, "");
}

void text_print_line(const Text *line, FILE *out)
{
    Text printable = {0};
    text_add_printable(&printable, text_string(line));
    fprintf(out, "%s\n", text_string(&printable));
    text_free(&printable);
}

void text_add_markup(Text *text, const char *string)
{
    Text printable = {0};
    text_add_printable_lines(&printable, string, "\n");
    for (const char *c = text_string(&printable); *c != '\0'; c++) {
        if (strchr("<>&\"'", *c) != NULL)
            text_format(text, "&#%d;", *c);
        else
            text_add_char(text, *c);
    }
    text_free(&printable);
}

void text_add_shell_word(Text *text, const char *string)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-+=.,:/@%";
    if (text->length > 0)
        text_add_char(text, ' ');
    if (*string != '\0' && string[strspn(string, plain)] == '\0') {
        text_add(text, string);
    } else if (is_printable(string)) {
        text_add_char(text, '\'');
        for (; *string != '\0'; string++) {
            if (*string == '\'')
                text_add(text, "'\\'");
            text_add_char(text, *string);
        }
        text_add_char(text, '\'');
    } else {
        text_add(text, "$'");
        write_escaped(text, string, "\\x0a", "'\\");
        text_add_char(text, '\'');
    }
}
