#include "base/encoding.h"

#include "base/charset.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <strings.h>

enum {
    CHUNK_SIZE = 4096
};

bool add_converted(Text *text, const Text *bytes, const char *from, const char *to)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;
    char *in = bytes->chars;
    size_t in_left = bytes->length;
    bool valid = true;
    while (valid && in_left > 0) {
        char chunk[CHUNK_SIZE];
        char *out = chunk;
        size_t out_left = sizeof chunk;
        valid = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1 || errno == E2BIG;
        text_add_bytes(text, chunk, sizeof chunk - out_left);
    }
    iconv_close(converter);
    return valid;
}

bool decoder_open(Decoder *decoder, const char *encoding)
{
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

size_t decode_leniently(Decoder *decoder, const char *bytes, size_t length, bool is_last,
                        Text *text)
{
    char *in = (char *)bytes; /* iconv only reads it */
    while (length > 0 && decoder->encoding != NULL) {
        char chunk[CHUNK_SIZE];
        char *out = chunk;
        size_t room = sizeof chunk;
        const int error =
            iconv(decoder->converter, &in, &length, &out, &room) == (size_t)-1 ? errno : 0;
        text_add_bytes(text, chunk, sizeof chunk - room);
        if (error == EINVAL && !is_last)
            break;
        if (error != 0 && error != E2BIG && length > 0) {
            const size_t unit =
                strncasecmp(decoder->encoding, "UTF-16", strlen("UTF-16")) == 0 && length > 1 ? 2
                                                                                              : 1;
            text_add(text, REPLACEMENT_CHARACTER);
            in += unit;
            length -= unit;
        }
    }
    return length;
}

/* Where the guess is unsure and fails, the other legacy encodings have their turn. */
static bool add_guessed(Text *text, const Text *bytes, CharsetGuess guess)
{
    static const char *const others[] = {GBK, BIG5};
    bool valid = add_converted(text, bytes, guess.encoding, UTF8);
    for (size_t i = 0; !valid && !guess.is_sure && i < COUNT_OF(others); i++) {
        Text other = {0};
        valid = add_converted(&other, bytes, others[i], UTF8);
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
static bool tidy(Text *text)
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

bool decode_text(Text *text, int *bad_line)
{
    CharsetGuess guess = {evident_charset(text_string(text), text->length), true};
    if (guess.encoding == NULL)
        guess = guess_charset(text_string(text), text->length);
    bool valid = true;
    if (guess.encoding != NULL) {
        Text bytes = *text;
        *text = (Text){0};
        valid = add_guessed(text, &bytes, guess);
        text_free(&bytes);
    }
    if (tidy(text) && valid)
        return true;

    *bad_line = 1;
    for (size_t i = 0; i < text->length; i++)
        *bad_line += text->chars[i] == '\n';
    return false;
}
