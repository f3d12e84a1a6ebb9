#include "base/encoding.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum {
    SAMPLE_SIZE = 4096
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
        char chunk[SAMPLE_SIZE];
        char *out = chunk;
        size_t out_left = sizeof chunk;
        valid = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1 || errno == E2BIG;
        text_add_bytes(text, chunk, sizeof chunk - out_left);
    }
    iconv_close(converter);
    return valid;
}

/* The encoding that a byte order mark names, or that NULs in every other byte betray, or NULL. */
static const char *evident_encoding(const Text *bytes)
{
    static const struct {
        const char *mark;
        size_t length;
        const char *encoding;
    } marks[] = {{"\xEF\xBB\xBF", 3, "UTF-8"},
                 {"\xFF\xFE\0\0", 4, "UTF-32LE"},
                 {"\0\0\xFE\xFF", 4, "UTF-32BE"},
                 {"\xFF\xFE", 2, "UTF-16LE"},
                 {"\xFE\xFF", 2, "UTF-16BE"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (bytes->length >= marks[i].length &&
            memcmp(bytes->chars, marks[i].mark, marks[i].length) == 0)
            return marks[i].encoding;
    }

    size_t sample = bytes->length < SAMPLE_SIZE ? bytes->length : SAMPLE_SIZE;
    size_t nuls[2] = {0, 0};
    for (size_t i = 0; i < sample; i++)
        nuls[i % 2] += bytes->chars[i] == '\0';
    if (nuls[0] + nuls[1] <= sample / 8)
        return NULL;
    return nuls[1] > nuls[0] ? "UTF-16LE" : "UTF-16BE";
}

static bool is_utf8(const Text *bytes)
{
    uint32_t character;
    for (size_t at = 0, length; at < bytes->length; at += length) {
        length = (size_t)utf8_read(bytes->chars + at, &character);
        if (length == 0)
            return false;
    }
    return true;
}

/* A few characters of GBK, such as 帅 or 士 alone, are well-formed UTF-8 too. They then read as
 * phonetic signs and rare letters, with every second byte in the range that GB2312 uses. */
static bool is_gbk_in_disguise(const Text *utf8)
{
    bool has_rare_letter = false;
    for (size_t at = 0, length; at < utf8->length; at += length) {
        uint32_t character;
        length = (size_t)utf8_read(utf8->chars + at, &character);
        if (length > 2 || (length == 2 && (unsigned char)utf8->chars[at + 1] < 0xA1))
            return false;
        bool is_greek_or_russian = character >= 0x380 && character < 0x480;
        has_rare_letter |= character >= 0x200 && !is_greek_or_russian;
    }
    return has_rare_letter;
}

/* Western text has its accented letters one or two at a time, among ASCII. */
static bool looks_western(const Text *bytes)
{
    int run = 0;
    for (size_t i = 0; i < bytes->length && run <= 2; i++)
        run = (unsigned char)bytes->chars[i] >= 0x80 ? run + 1 : 0;
    return run <= 2;
}

/* Big5 usually decodes as GBK without an error, into nonsense, and the other way round. The right
 * reading is the one with more of the characters that these files are made of. */
static size_t count_familiar(const Text *text)
{
    static const char familiar[] = "是否√棋子帅帥将將仕士相象马馬车車炮砲兵卒红紅黑方进進退平"
                                   "前后後中一二三四五六七八九的在不上落点點移动動吃胜勝负負和";
    size_t count = 0;
    for (const char *at = text_string(text); *at != '\0'; at++) {
        uint32_t character;
        if (utf8_read(at, &character) == 3)
            count += memmem(familiar, sizeof familiar, at, 3) != NULL;
    }
    return count;
}

static bool add_legacy(Text *text, const Text *bytes)
{
    Text other = {0};
    bool is_gbk = add_converted(text, bytes, "GB18030", "UTF-8");
    bool is_other = add_converted(&other, bytes, "BIG5", "UTF-8") &&
                    count_familiar(&other) > count_familiar(text);
    if (!is_gbk && !is_other && count_familiar(text) == 0 && looks_western(bytes)) {
        text_cut(&other, 0);
        is_other = add_converted(&other, bytes, "WINDOWS-1252", "UTF-8");
    }
    if (is_other) {
        text_free(text);
        *text = other;
        return true;
    }
    text_free(&other);
    return is_gbk;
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
    const char *encoding = evident_encoding(text);
    bool valid = true;
    if (encoding != NULL || !is_utf8(text) || is_gbk_in_disguise(text)) {
        Text bytes = *text;
        *text = (Text){0};
        valid = encoding != NULL ? add_converted(text, &bytes, encoding, "UTF-8")
                                 : add_legacy(text, &bytes);
        text_free(&bytes);
    }
    if (tidy(text) && valid)
        return true;

    *bad_line = 1;
    for (size_t i = 0; i < text->length; i++)
        *bad_line += text->chars[i] == '\n';
    return false;
}
