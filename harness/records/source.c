#include "records/source.h"

#include "base/charset.h"
#include "base/encoding.h"
#include "base/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    BLOCK = 1 << 16,
    BEGINNING = 1 << 20,
    LONGEST_LINE = 1 << 20,
    GAME_SAMPLE = 1024,
    MAX_BYTES = MAX_RECORD_FILE_GIB << 30
};

struct Source {
    FILE *file;
    const char *path;
    size_t size;
    size_t bytes_read;
    int error; /* an errno, or EFBIG past the limit */
    bool is_binary;

    Decoder whole;  /* of the whole stream, where its encoding is given or evident */
    Text undecoded; /* the start of a character that the last block cut */
    Text buffer;
    size_t at;

    Decoder by_line; /* otherwise */
    bool was_in_tags;
    bool is_mid_line;
    int line_number;
    int first_bad_line;

    Text unread;
    size_t unread_at;
};

static void take_block(Source *source, const char *block, size_t length)
{
    if (source->whole.encoding == NULL) {
        text_add_bytes(&source->buffer, block, length);
        return;
    }
    Text *bytes = &source->undecoded;
    text_add_bytes(bytes, block, length);
    size_t left =
        decode_leniently(&source->whole, bytes->chars, bytes->length, length == 0, &source->buffer);
    memmove(bytes->chars, bytes->chars + bytes->length - left, left);
    text_cut(bytes, left);
}

static size_t read_block(Source *source, char block[BLOCK])
{
    size_t length = source->error == 0 ? fread(block, 1, BLOCK, source->file) : 0;
    source->bytes_read += length;
    if (ferror(source->file) && source->error == 0)
        source->error = errno;
    if (source->bytes_read > MAX_BYTES)
        source->error = EFBIG;
    return length;
}

/* Has `count` bytes ready after `at`, unless the file ends first. Returns how many there are. */
static size_t look_ahead(Source *source, size_t count)
{
    Text *buffer = &source->buffer;
    while (buffer->length - source->at < count && !feof(source->file) && source->error == 0) {
        char block[BLOCK];
        memmove(buffer->chars, buffer->chars + source->at, buffer->length - source->at);
        text_cut(buffer, buffer->length - source->at);
        source->at = 0;
        take_block(source, block, read_block(source, block));
        if (feof(source->file))
            take_block(source, "", 0);
    }
    return buffer->length - source->at;
}

static bool begin(Source *source, const char *encoding, Problem *problem)
{
    char block[BLOCK];
    const size_t length = read_block(source, block);
    source->is_binary = length > 3 && memcmp(block, "XQ", 2) == 0 &&
                        (unsigned char)block[2] < ' ' && memchr(block, '\0', length) != NULL;
    if (encoding == NULL)
        encoding = evident_charset(block, length);
    if (!source->is_binary && encoding != NULL && !decoder_open(&source->whole, encoding))
        return FAIL(problem, "unknown encoding '%.80s'; try utf-8, utf-16, gbk or big5", encoding);
    text_add(&source->buffer, "");
    take_block(source, block, length);
    const size_t ready = look_ahead(source, BEGINNING);
    const char *guess = guess_charset(source->buffer.chars, ready).encoding;
    if (source->whole.encoding == NULL && guess != NULL)
        decoder_open(&source->by_line, guess);
    return true;
}

Source *source_of_stream(FILE *file, const char *name, const char *encoding, Problem *problem)
{
    Source *source = allocate(1, sizeof *source);
    source->path = name;
    source->file = file;
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode))
        source->size = (size_t)status.st_size;
    if (source->size > MAX_BYTES)
        source->error = EFBIG;
    else if (begin(source, encoding, problem) && source->error == 0)
        return source;
    source_close(source, problem);
    return NULL;
}

Source *source_open(const char *path, const char *encoding, Problem *problem)
{
    FILE *file = is_same(path, "-") ? stdin : fopen(path, "rbe");
    if (file != NULL)
        return source_of_stream(file, path, encoding, problem);
    problem_set(problem, "%s: %s", path, strerror(errno));
    return NULL;
}

bool source_close(Source *source, Problem *problem)
{
    const int error = source->error;
    if (error == EFBIG)
        problem_set(problem, "%s: the file is over the limit of %d GiB", source->path,
                    MAX_RECORD_FILE_GIB);
    else if (error != 0)
        problem_set(problem, "%s: %s", source->path, strerror(error));
    if (source->file != stdin)
        fclose(source->file);
    decoder_close(&source->whole);
    decoder_close(&source->by_line);
    text_free(&source->undecoded);
    text_free(&source->buffer);
    text_free(&source->unread);
    free(source);
    return error == 0;
}

const char *source_beginning(const Source *source, size_t *length)
{
    *length = source->buffer.length;
    return source->buffer.chars;
}

bool source_is_binary(const Source *source)
{
    return source->is_binary;
}

bool source_read(Source *source, unsigned char *bytes, size_t count)
{
    for (size_t ready; count > 0 && (ready = look_ahead(source, 1)) > 0;) {
        const size_t taken = ready < count ? ready : count;
        if (bytes != NULL)
            bytes = mempcpy(bytes, source->buffer.chars + source->at, taken);
        source->at += taken;
        count -= taken;
    }
    return count == 0;
}

/* A few names are weak evidence, so the encoding changes only when a game's beginning is sure. */
static void reconsider_encoding(Source *source)
{
    const size_t ready = look_ahead(source, GAME_SAMPLE);
    const char *start = source->buffer.chars + source->at;
    size_t length = ready < GAME_SAMPLE ? ready : GAME_SAMPLE;
    for (size_t at = 0, line = 0; at < length; at++) {
        if (start[at] == '\n' && start[at + 1] == '[' && start[line] != '[')
            length = at;
        line = start[at] == '\n' ? at + 1 : line;
    }
    const CharsetGuess guess = guess_charset(start, length);
    const char *current = source->by_line.encoding;
    if (guess.encoding != NULL &&
        (current == NULL || (guess.is_sure && !is_same(current, guess.encoding)))) {
        decoder_close(&source->by_line);
        decoder_open(&source->by_line, guess.encoding);
    }
}

/* A line that is too long is cut after a space or a `>`, which are never part of a character. */
static size_t measure_line(Source *source)
{
    size_t length = 0;
    while (length < LONGEST_LINE && length < look_ahead(source, length + 2)) {
        const char *start = source->buffer.chars + source->at;
        length += strcspn(start + length, "\r\n");
        if (start[length] != '\0')
            break;
        length += source->at + length < source->buffer.length;
    }
    const char *start = source->buffer.chars + source->at;
    for (size_t cut = LONGEST_LINE; length >= LONGEST_LINE && cut > LONGEST_LINE / 2; cut--) {
        if (start[cut - 1] == ' ' || start[cut - 1] == '>')
            return cut;
    }
    return length;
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

static void pass_line_end(Source *source)
{
    look_ahead(source, 2);
    const char *end = source->buffer.chars + source->at;
    source->is_mid_line = *end != '\r' && *end != '\n';
    source->at += starts_with(end, "\r\n") ? 2 : !source->is_mid_line;
}

static bool take_unread_line(Source *source, Text *line)
{
    if (source->unread_at == source->unread.length)
        return false;
    const char *start = source->unread.chars + source->unread_at;
    text_add_bytes(line, start, strcspn(start, "\n"));
    source->unread_at += line->length + 1;
    source->line_number++;
    return true;
}

bool source_next_line(Source *source, Text *line)
{
    text_set(line, "");
    if (take_unread_line(source, line))
        return true;
    if (look_ahead(source, 4) == 0)
        return false;
    const char *next = source->buffer.chars + source->at;
    const bool is_in_tags = *next == '[' || starts_with(next, "\xEF\xBB\xBF[");
    if (source->whole.encoding == NULL &&
        ((is_in_tags && !source->was_in_tags) || source->by_line.encoding == NULL))
        reconsider_encoding(source);
    source->was_in_tags = is_in_tags;
    source->line_number += !source->is_mid_line;

    const size_t length = measure_line(source);
    const char *start = source->buffer.chars + source->at;
    if (source->by_line.encoding != NULL)
        decode_leniently(&source->by_line, start, length, true, line);
    else
        text_add_bytes(line, start, length);
    source->at += length;
    pass_line_end(source);
    drop_marks(line);
    if (source->first_bad_line == 0 && strstr(line->chars, REPLACEMENT_CHARACTER) != NULL)
        source->first_bad_line = source->line_number;
    return true;
}

void source_unread(Source *source, const Text *lines, int first_number)
{
    Text all = {0};
    text_format(&all, "%s%s", lines->chars, text_string(&source->unread) + source->unread_at);
    text_free(&source->unread);
    source->unread = all;
    source->unread_at = 0;
    source->line_number = first_number - 1;
}

int source_line_number(const Source *source)
{
    return source->line_number;
}

int source_first_bad_line(const Source *source)
{
    return source->first_bad_line;
}

double source_progress(const Source *source)
{
    return source->size > 0 ? (double)source->bytes_read / (double)source->size : 0;
}
