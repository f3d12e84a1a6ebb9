#include "base/utf8.h"

#include <string.h>

int utf8_read(const char *string, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)string;
    *character = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return 0;

    int length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < least[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return length;
}

static bool is_dash(uint32_t character)
{
    return (character >= 0x2010 && character <= 0x2015) || character == 0x2212;
}

void text_add_with_hyphens(Text *text, const char *string, size_t length)
{
    const char *end = string + length;
    for (const char *lead; (lead = memchr(string, 0xE2, (size_t)(end - string))) != NULL;) {
        uint32_t character = 0;
        const bool is_found = end - lead >= 3 && utf8_read(lead, &character) && is_dash(character);
        text_add_bytes(text, string, (size_t)(lead - string));
        text_add_bytes(text, is_found ? "-" : lead, 1);
        string = lead + (is_found ? 3 : 1);
    }
    text_add_bytes(text, string, (size_t)(end - string));
}

/* The ASCII character that was meant, 0 for none at all, or the character itself. */
static uint32_t plain_form(uint32_t character)
{
    if (character >= 0xFF01 && character <= 0xFF5E)
        return character - 0xFF01 + '!';
    if (is_dash(character))
        return '-';
    if (character == 0xA0 || character == 0x202F || character == 0x3000 || character == '\t' ||
        character == 0x3001 /* 、 */)
        return ' ';
    if ((character >= 0x200B && character <= 0x200F) || character == 0xFEFF ||
        character == 0xFE0F /* asks for an emoji */ || character == 0x2018 /* ‘ */ ||
        character == 0x2019 /* ’ */ || character == 0x201C /* “ */ || character == 0x201D /* ” */)
        return 0;
    return character;
}

void text_add_as_typed(Text *text, const char *string)
{
    size_t start = text->length;
    size_t end = start;
    while (*string != '\0') {
        uint32_t character;
        int length = utf8_read(string, &character);
        length = length > 0 ? length : 1;
        character = plain_form(character);
        bool is_space = character == ' ' || character == '\n';
        if (character >= 0x80)
            text_add_bytes(text, string, (size_t)length);
        else if (character != 0 && !(is_space && text->length == start))
            text_add_char(text, (char)character);
        if (character != 0 && !is_space)
            end = text->length;
        string += length;
    }
    text_cut(text, end);
}

int utf8_columns(const char *string)
{
    /* wcwidth would need a UTF-8 locale to be installed. */
    static const struct {
        uint32_t first;
        uint32_t last;
        int columns;
    } ranges[] = {{0x0300, 0x036F, 0}, {0x200B, 0x200F, 0},   {0xFE00, 0xFE0F, 0},
                  {0x1100, 0x115F, 2}, {0x2E80, 0xA4CF, 2},   {0xAC00, 0xD7A3, 2},
                  {0xF900, 0xFAFF, 2}, {0xFE30, 0xFE6F, 2},   {0xFF00, 0xFF60, 2},
                  {0xFFE0, 0xFFE6, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2}};
    int columns = 0;
    uint32_t c;
    for (int length; *string != '\0' && (length = utf8_read(string, &c)) > 0; string += length) {
        size_t i = 0;
        while (i < COUNT_OF(ranges) && (c < ranges[i].first || c > ranges[i].last))
            i++;
        columns += i < COUNT_OF(ranges) ? ranges[i].columns : 1;
    }
    return columns;
}
