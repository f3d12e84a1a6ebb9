#include "base/text.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Makes room for `extra` more bytes and the NUL, and returns where they go. */
static char *reserve(Text *text, size_t extra)
{
    size_t needed = text->length + extra + 1;
    if (text->chars == NULL || needed > text->capacity) {
        text->capacity = needed + needed / 2 + 64;
        text->chars = allocated(realloc(text->chars, text->capacity));
    }
    return text->chars + text->length;
}

const char *text_string(const Text *text)
{
    return text->chars == NULL ? "" : text->chars;
}

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    memcpy(reserve(text, length), bytes, length);
    text->length += length;
    text->chars[text->length] = '\0';
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char c)
{
    text_add_bytes(text, &c, 1);
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        return;

    va_start(arguments, format);
    vsnprintf(reserve(text, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
    text->length += (size_t)length;
}

void text_add_item(Text *text, const char *separator, const char *item)
{
    if (text->length > 0 && *item != '\0')
        text_add(text, separator);
    text_add(text, item);
}

void text_set(Text *text, const char *string)
{
    text->length = 0;
    text_add(text, string);
}

void text_cut(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->chars[length] = '\0';
    }
}

void text_free(Text *text)
{
    free(text->chars);
    *text = (Text){0};
}

bool is_same(const char *one, const char *other)
{
    return strcmp(one, other) == 0;
}

bool is_same_any_case(const char *one, const char *other)
{
    return strcasecmp(one, other) == 0;
}

bool starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

int find_name(const char *const *names, const char *name)
{
    for (int i = 0; names[i] != NULL; i++) {
        if (is_same_any_case(names[i], name))
            return i;
    }
    return -1;
}

void text_add_choices(Text *text, const char *const *names)
{
    for (int i = 0; names[i] != NULL; i++) {
        if (i > 0)
            text_add(text, names[i + 1] == NULL ? " or " : ", ");
        text_add(text, names[i]);
    }
}

bool read_number(const char *string, uint64_t most, uint64_t *number)
{
    *number = 0;
    for (const char *c = string; *c != '\0'; c++) {
        uint64_t digit = (uint64_t)(*c - '0');
        if (digit > 9 || digit > most || *number > (most - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return *string != '\0';
}
