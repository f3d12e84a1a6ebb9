#include "base/text.h"

#include "base/language.h"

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

static void write_formatted(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length >= 0) {
        vsnprintf(reserve(text, (size_t)length), (size_t)length + 1, format, arguments);
        text->length += (size_t)length;
    }
}

/* The end of the format's first conversion such as %.80s or %2$.80s, or NULL. */
static const char *find_limit(const char *format)
{
    for (const char *c = format; (c = strchr(c, '%')) != NULL; c += *c == '%') {
        c += 1 + strspn(c + 1, "0123456789$-");
        if (*c == '.' && c[1 + strspn(c + 1, "0123456789")] == 's')
            return strchr(c, 's') + 1;
    }
    return NULL;
}

void text_vformat(Text *text, const char *format, va_list arguments)
{
    if (find_limit(format) == NULL) {
        write_formatted(text, format, arguments);
        return;
    }
    /* To find where each limited string ends, it is followed by bytes that no encoding uses. */
    static const char mark[] = "\xFF\x01\xFF";
    Text marked = {0};
    for (const char *end; (end = find_limit(format)) != NULL; format = end) {
        text_add_bytes(&marked, format, (size_t)(end - format));
        text_add(&marked, mark);
    }
    text_add(&marked, format);
    Text whole = {0};
    write_formatted(&whole, marked.chars, arguments);

    const char *rest = text_string(&whole);
    for (const char *end; (end = strstr(rest, mark)) != NULL; rest = end + strlen(mark)) {
        text_add_bytes(text, rest, (size_t)(end - rest));
        text_drop_half_character(text);
    }
    text_add(text, rest);
    text_free(&marked);
    text_free(&whole);
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

char *arena_format(Arena *arena, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    char *string = arena_copy(arena, text_string(&text));
    text_free(&text);
    return string;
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

void text_drop_half_character(Text *text)
{
    for (size_t present = 1; present <= 3 && present <= text->length; present++) {
        const unsigned char byte = (unsigned char)text->chars[text->length - present];
        if ((byte & 0xC0) == 0x80)
            continue;
        if (byte >= 0xC2 && byte <= 0xF4 && present < 2U + (byte >= 0xE0) + (byte >= 0xF0))
            text_cut(text, text->length - present);
        return;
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

char *split_field(char **rest, char separator)
{
    char *field = *rest;
    *rest = field != NULL ? strchr(field, separator) : NULL;
    if (*rest != NULL)
        *(*rest)++ = '\0';
    return field;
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
            text_add(text, names[i + 1] == NULL ? C_("choices", " or ") : C_("choices", ", "));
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
