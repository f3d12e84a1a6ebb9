#include "records/lines.h"

#include <string.h>

enum {
    LONGEST_LINE = 1 << 20,
    FILE_SAMPLE = 1 << 20,
    GAME_SAMPLE = 1024,
    WIDTH_SAMPLE = 256
};

static void adopt(Lines *lines, const char *encoding)
{
    lines->encoding = encoding;
    lines->unit = code_unit_of(encoding);
}

Lines lines_of(Stream *stream, const char *encoding)
{
    Lines lines = {.stream = stream, .is_chosen = encoding != NULL};
    const size_t length = stream_look_ahead(stream, FILE_SAMPLE);
    const char *evident = charset_from_mark_or_utf16(stream_next(stream), length);
    if (encoding == NULL)
        encoding = evident != NULL ? evident : charset_guess(stream_next(stream), length).encoding;
    else if (is_same(encoding, UTF16))
        encoding = evident != NULL && starts_with(evident, UTF16) ? evident : UTF16 "LE";
    adopt(&lines, encoding);
    return lines;
}

void lines_free(Lines *lines)
{
    decoder_close(&lines->decoder);
    text_free(&lines->unread);
}

static bool is_line_end(int c)
{
    return c == '\n' || c == '\r';
}

/* Whether what follows UTF-16 is a file of single bytes: it begins as one, or it has lines and no
 * NUL. */
static bool is_narrow(const char *bytes, size_t length)
{
    if (starts_with(bytes, "1.") || (*bytes == '[' && strspn(bytes + 1, "EGRFDSvaeinmtd") >= 3))
        return true;
    const char *line_end = memchr(bytes, '\n', length);
    return line_end != NULL && strchr(line_end + 1, '\n') != NULL &&
           strnlen(bytes, length) == length && charset_from_mark_or_utf16(bytes, length) == NULL;
}

static void reconsider_width(Lines *lines)
{
    const size_t length = stream_look_ahead(lines->stream, WIDTH_SAMPLE);
    const char *next = stream_next(lines->stream);
    const char *found = charset_from_mark(next, length);
    if (found == NULL && lines->unit.size == 1 && (next[0] == '\0' || next[1] == '\0') &&
        !is_line_end(*next))
        found = charset_from_mark_or_utf16(next, length);
    if (found != NULL || (lines->unit.size > 1 && is_narrow(next, length)))
        adopt(lines, found);
}

/* Whole lines, up to the next game's tags. */
static size_t measure_game_sample(Stream *stream)
{
    const size_t length = stream_look_ahead(stream, GAME_SAMPLE);
    const char *next = stream_next(stream);
    size_t line = 0;
    for (size_t at = 1; at < length; at++) {
        if (!is_line_end(next[at - 1]) || next[at] == '\n')
            continue;
        if ((next[at] == '[' && next[line] != '[' && line > 0) ||
            charset_from_mark(next + at, length - at) != NULL || next[at] == '\0' ||
            next[at + 1] == '\0')
            return at;
        line = at;
    }
    return length < GAME_SAMPLE || line == 0 ? length : line;
}

/* A few names are weak evidence, so they must be clear to overturn what the file has had so far. */
static bool overturns(CharsetGuess guess, const char *encoding, bool is_whole_game)
{
    if (guess.encoding == NULL || encoding == NULL || guess.is_sure)
        return guess.encoding != NULL;
    if (is_same(encoding, UTF8) || is_same(encoding, WESTERN))
        return true;
    return is_whole_game && guess.is_likely;
}

/* The encoding of the next line, which has that length. A game's tags are judged together. */
static const char *choose_encoding(Lines *lines, size_t length)
{
    const char *next = stream_next(lines->stream);
    const bool is_in_tags = *next == '[' || starts_with(next, "\xEF\xBB\xBF[");
    if (is_in_tags && !lines->was_in_tags) {
        const size_t sample = measure_game_sample(lines->stream);
        const CharsetGuess guess = charset_guess(stream_next(lines->stream), sample);
        if (overturns(guess, lines->encoding, true))
            adopt(lines, guess.encoding);
    }
    lines->was_in_tags = is_in_tags;
    const CharsetGuess guess = charset_guess(stream_next(lines->stream), length);
    if (!overturns(guess, lines->encoding, false))
        return lines->encoding;
    if (!is_in_tags)
        adopt(lines, guess.encoding);
    return guess.encoding;
}

/* The character that many bytes ahead if it is ASCII, and otherwise none that is; EOF at the end.
 */
static int peek(Lines *lines, size_t offset)
{
    const size_t end = offset + lines->unit.size;
    if (stream_look_ahead(lines->stream, end) < end)
        return EOF;
    return read_code_unit(lines->unit, stream_next(lines->stream) + offset);
}

/* A line that is too long is cut after a space or a `>`, which are never part of a character. */
static size_t measure_line(Lines *lines)
{
    size_t length = 0;
    size_t cut = 0;
    for (int c; !is_line_end(c = peek(lines, length));) {
        if (c == EOF)
            return stream_look_ahead(lines->stream, length + lines->unit.size);
        length += lines->unit.size;
        cut = c == ' ' || c == '>' ? length : cut;
        if (length >= LONGEST_LINE)
            return cut > length / 2 ? cut : length;
    }
    return length;
}

static void pass_line_end(Lines *lines)
{
    const size_t size = lines->unit.size;
    const int end = peek(lines, 0);
    lines->is_mid_line = !is_line_end(end);
    if (!lines->is_mid_line)
        stream_read(lines->stream, NULL,
                    end == '\r' && peek(lines, size) == '\n' ? 2 * size : size);
}

/* Byte order marks, NULs and DOS's end-of-file mark say nothing. */
static void drop_marks(Text *line)
{
    size_t kept = 0;
    for (size_t at = 0; at < line->length; at++) {
        const char *c = &line->chars[at];
        if (*c == '\xEF' && starts_with(c, "\xEF\xBB\xBF"))
            at += 2;
        else if (*c != '\0' && *c != '\x1A')
            line->chars[kept++] = *c;
    }
    text_cut(line, kept);
}

static void decode_line(Lines *lines, Text *line)
{
    if (!lines->is_chosen)
        reconsider_width(lines);
    const size_t length = measure_line(lines);
    const char *encoding =
        lines->is_chosen || lines->unit.size > 1 ? lines->encoding : choose_encoding(lines, length);
    if (decoder_open(&lines->decoder, encoding != NULL ? encoding : UTF8) &&
        !decoder_decode(&lines->decoder, stream_next(lines->stream), length, line) &&
        lines->first_bad_line == 0)
        lines->first_bad_line = lines->number;
    stream_read(lines->stream, NULL, length);
    pass_line_end(lines);
    drop_marks(line);
}

bool lines_next(Lines *lines, Text *line)
{
    text_set(line, "");
    if (lines->unread_at < lines->unread.length) {
        const char *start = lines->unread.chars + lines->unread_at;
        text_add_bytes(line, start, strcspn(start, "\n"));
        lines->unread_at += line->length + 1;
        lines->number++;
        return true;
    }
    if (stream_look_ahead(lines->stream, 1) == 0)
        return false;
    lines->number += !lines->is_mid_line;
    decode_line(lines, line);
    return true;
}

bool lines_are_at_end(Lines *lines)
{
    return lines->unread_at >= lines->unread.length && stream_look_ahead(lines->stream, 1) == 0;
}

void lines_unread(Lines *lines, const Text *text, int first_number)
{
    /* Lines that have just come from `unread` are still there. */
    if (lines->unread_at < lines->unread.length) {
        lines->unread_at -= text->length;
    } else {
        text_set(&lines->unread, text->chars);
        lines->unread_at = 0;
    }
    lines->number = first_number - 1;
}
