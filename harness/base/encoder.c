#include "base/encoder.h"

#include "base/encoding.h"
#include "base/utf8.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

bool encoder_start(Encoder *encoder, const char *name, Problem *problem)
{
    const char *found = NULL;
    if (!encoding_find(name, &found, problem))
        return false;
    *encoder = (Encoder){found, found, is_same_any_case(name, "utf-8-sig")};
    if (is_same(found, UTF16))
        *encoder = (Encoder){UTF16 "LE", UTF16 "LE", true};
    else if (find_name((const char *const[]){"utf-32", "utf32", NULL}, found) >= 0)
        *encoder = (Encoder){"UTF-32LE", "UTF-32LE", true};
    else if (is_same(found, GBK) && !is_same_any_case(name, GBK))
        encoder->written = is_same_any_case(name, "gb2312") ? "GB2312" : "GBK";
    Text none = {0};
    const bool can_write = text_add_converted(&none, &(Text){0}, UTF8, encoder->written);
    text_free(&none);
    return can_write || FAIL(problem, "this system cannot write %s; use utf-8", encoder->written);
}

/* Some converters drop a character, or write a similar one, and report no error. */
static bool reads_back(const Encoder *encoder, const Text *text)
{
    Text bytes = {0};
    Text again = {0};
    const bool is_kept = text_add_converted(&bytes, text, UTF8, encoder->written) &&
                         text_add_converted(&again, &bytes, encoder->read, UTF8) &&
                         is_same(text_string(&again), text_string(text));
    text_free(&bytes);
    text_free(&again);
    return is_kept;
}

/* There may be none, where a letter and its accent are read back as one character. */
static void find_lacking(const Encoder *encoder, const char *text, Text *lacking)
{
    Text character = {0};
    for (; *text != '\0' && lacking->length == 0; text += character.length) {
        const int length = utf8_read(text, &(uint32_t){0});
        text_cut(&character, 0);
        text_add_bytes(&character, text, length > 0 ? (size_t)length : 1);
        if (!reads_back(encoder, &character))
            text_add(lacking, character.chars);
    }
    text_free(&character);
}

bool encoder_encode(Encoder *encoder, const Text *text, Text *bytes, Text *lacking)
{
    if (!reads_back(encoder, text))
        find_lacking(encoder, text_string(text), lacking);
    Text marked = {0};
    text_format(&marked, "%s%s", encoder->owes_mark ? BYTE_ORDER_MARK : "", text_string(text));
    encoder->owes_mark = false;
    const bool encoded =
        lacking->length == 0 && text_add_converted(bytes, &marked, UTF8, encoder->written);
    text_free(&marked);
    return encoded;
}
