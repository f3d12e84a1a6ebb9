#include "base/encoding.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <strings.h>

enum {
    CHUNK_SIZE = 4096
};

bool encoding_find(const char *name, const char **encoding, Problem *problem)
{
    static const char *const aliases[][6] = {
        {UTF8, "utf8", "utf-8-sig", NULL},           {UTF16, "utf16", "unicode", "ucs-2", NULL},
        {UTF16 "LE", "utf16le", "utf-16-le", NULL},  {UTF16 "BE", "utf16be", "utf-16-be", NULL},
        {GBK, "gbk", "gb2312", "gb", "cp936", NULL}, {BIG5, "big-5", "cp950", NULL}};
    *encoding = name;
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        if (find_name(aliases[i], name) >= 0)
            *encoding = aliases[i][0];
    }
    Decoder decoder = {0};
    const bool is_known = *name != '\0' && decoder_open(&decoder, *encoding);
    decoder_close(&decoder);
    return is_known ||
           FAIL(problem, "unknown encoding '%.80s'; try utf-8, utf-16, gbk or big5", name);
}

CodeUnit code_unit_of(const char *encoding)
{
    if (encoding != NULL && strncasecmp(encoding, UTF16, strlen(UTF16)) == 0)
        return (CodeUnit){2, is_same_any_case(encoding, UTF16 "BE")};
    if (encoding != NULL && strncasecmp(encoding, "UTF-32", strlen("UTF-32")) == 0)
        return (CodeUnit){4, is_same_any_case(encoding, "UTF-32BE")};
    return (CodeUnit){1, false};
}

bool decoder_open(Decoder *decoder, const char *encoding)
{
    if (decoder->encoding != NULL && is_same(decoder->encoding, encoding))
        return true;
    decoder_close(decoder);
    iconv_t converter = iconv_open(UTF8, encoding);
    *decoder = (intptr_t)converter != -1 ? (Decoder){encoding, converter} : (Decoder){0};
    return decoder->encoding != NULL;
}

void decoder_close(Decoder *decoder)
{
    if (decoder->encoding != NULL)
        iconv_close(decoder->converter);
    *decoder = (Decoder){0};
}

bool decoder_decode(Decoder *decoder, const char *bytes, size_t length, Text *text)
{
    char *in = (char *)bytes; /* iconv only reads it */
    bool valid = true;
    while (length > 0 && decoder->encoding != NULL) {
        char chunk[CHUNK_SIZE];
        char *out = chunk;
        size_t room = sizeof chunk;
        const bool is_stuck =
            iconv(decoder->converter, &in, &length, &out, &room) == (size_t)-1 && errno != E2BIG;
        text_add_bytes(text, chunk, sizeof chunk - room);
        if (is_stuck) {
            const size_t unit = code_unit_of(decoder->encoding).size;
            const size_t passed = unit < length ? unit : length;
            charset_flush(decoder->converter, text);
            text_add(text, REPLACEMENT_CHARACTER);
            in += passed;
            length -= passed;
            valid = false;
        }
    }
    if (decoder->encoding != NULL)
        charset_flush(decoder->converter, text);
    return valid;
}

/* If an unsure guess fails, GBK and Big5 are tried. */
static bool write_decoded(Text *text, const Text *bytes, CharsetGuess guess)
{
    static const char *const others[] = {GBK, BIG5};
    bool valid = text_add_converted(text, bytes, guess.encoding, UTF8);
    for (size_t i = 0; !valid && !guess.is_sure && i < COUNT_OF(others); i++) {
        Text other = {0};
        valid = text_add_converted(&other, bytes, others[i], UTF8);
        if (valid) {
            text_free(text);
            *text = other;
        } else {
            text_free(&other);
        }
    }
    return valid;
}

/* Drops byte order marks and DOS's end-of-file mark, and ends lines in LF. Stops at a NUL, and
 * returns false if there was one. */
static bool normalize(Text *text)
{
    size_t kept = 0;
    size_t at = 0;
    for (; at < text->length && text->chars[at] != '\0'; at++) {
        const char *c = &text->chars[at];
        if (*c == '\xEF' && starts_with(c, "\xEF\xBB\xBF"))
            at += 2;
        else if (*c == '\r' && c[1] != '\n')
            text->chars[kept++] = '\n';
        else if (*c != '\r' && !(*c == '\x1A' && at + 1 == text->length))
            text->chars[kept++] = *c;
    }
    bool whole = at == text->length;
    text_cut(text, kept);
    return whole;
}

bool encoding_decode_text(Text *text, int *bad_line)
{
    CharsetGuess guess = {charset_from_mark_or_utf16(text_string(text), text->length), true, true};
    if (guess.encoding == NULL)
        guess = charset_guess(text_string(text), text->length);
    bool valid = true;
    if (guess.encoding != NULL) {
        Text bytes = *text;
        *text = (Text){0};
        valid = write_decoded(text, &bytes, guess);
        text_free(&bytes);
    }
    if (normalize(text) && valid)
        return true;

    *bad_line = 1;
    for (size_t i = 0; i < text->length; i++)
        *bad_line += text->chars[i] == '\n';
    return false;
}
