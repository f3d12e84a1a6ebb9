#include "base/utf8.h"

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

/* The ASCII character that was meant, 0 for none at all, or the character itself. */
static uint32_t plain_form(uint32_t character)
{
    if (character >= 0xFF01 && character <= 0xFF5E)
        return character - 0xFF01 + '!';
    if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212)
        return '-';
    if (character == 0xA0 || character == 0x202F || character == 0x3000 || character == '\t' ||
        character == 0x3001 /* 、 */)
        return ' ';
    if ((character >= 0x200B && character <= 0x200F) || character == 0xFEFF ||
        character == 0xFE0F /* asks for an emoji */ || character == 0x201C /* “ */ ||
        character == 0x201D /* ” */)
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
