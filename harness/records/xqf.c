/* XQF: a header of 1024 bytes and a tree of moves, scrambled from version 11 on. A node's
 * continuation comes before its alternative, so the main line is at the front. */
#include "base/encoding.h"
#include "base/memory.h"
#include "records/piece_list.h"
#include "records/readers.h"

#include <string.h>

enum {
    HEADER_SIZE = 1024,
    AT_VERSION = 2,
    AT_KEY_MASK = 3,
    AT_OR_BYTES = 8,
    AT_KEYS = 12,
    AT_POINTS = 16,
    AT_TURN = 50,
    AT_RESULT = 51,
    LAST_PLAIN_VERSION = 10,
    FIRST_SHUFFLED_VERSION = 12,
    STREAM_KEYS = 32
};

typedef struct {
    Stream *stream;
    int version;
    unsigned point_key;
    unsigned from_key;
    unsigned to_key;
    unsigned comment_key;
    uint8_t stream_keys[STREAM_KEYS];
    size_t offset;
} Xqf;

typedef struct {
    XqMove move;
    bool has_next;
    bool has_alternative;
    uint32_t comment_length;
} XqfNode;

static unsigned derive_key(unsigned byte, unsigned factor)
{
    return (54 * byte * byte + 221) * factor % 256;
}

static void find_keys(Xqf *xqf, const uint8_t *header)
{
    static const char phrase[STREAM_KEYS + 1] = "[(C) Copyright Mr. Dong Shiwei.]";
    const uint8_t *keys = header + AT_KEYS;
    xqf->point_key = derive_key(keys[1], keys[1]);
    xqf->from_key = derive_key(keys[2], xqf->point_key);
    xqf->to_key = derive_key(keys[3], xqf->from_key);
    xqf->comment_key = (256U * keys[0] + keys[1]) % 32000 + 767;
    for (int i = 0; i < STREAM_KEYS; i++)
        xqf->stream_keys[i] =
            (uint8_t)(((keys[i % 4] & header[AT_KEY_MASK]) | header[AT_OR_BYTES + i % 4]) &
                      phrase[i]);
}

static XqPoint point_of(unsigned byte)
{
    return (XqPoint){(int)(byte % 256 / 10), (int)(byte % 256 % 10)};
}

static void read_piece_list(const Xqf *xqf, const uint8_t *header, Record *record)
{
    XqPoint points[PIECE_LIST_SIZE];
    const unsigned shift = xqf->version >= FIRST_SHUFFLED_VERSION ? xqf->point_key + 1 : 0;
    for (unsigned i = 0; i < PIECE_LIST_SIZE; i++)
        points[(i + shift) % PIECE_LIST_SIZE] = point_of(header[AT_POINTS + i] - xqf->point_key);
    record_add_piece_list(record, points, header[AT_TURN] == 1 ? XQ_BLACK : XQ_RED);
}

/* A string that is too long for its field is cut, even within a character. */
static void drop_cut_character(Text *text)
{
    const size_t size = strlen(REPLACEMENT_CHARACTER);
    if (text->length >= size && is_same(text->chars + text->length - size, REPLACEMENT_CHARACTER))
        text_cut(text, text->length - size);
}

static void read_strings(const uint8_t *header, const char *encoding, Record *record)
{
    static const struct {
        const char *tag;
        size_t offset;
        size_t room;
    } fields[] = {{"Title", 80, 63}, {"Event", 208, 63}, {"Date", 272, 15},
                  {"Site", 288, 15}, {"Red", 304, 15},   {"Black", 320, 15}};
    Text strings[COUNT_OF(fields)] = {0};
    Text all = {0};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const size_t length = header[fields[i].offset];
        text_add_bytes(&strings[i], (const char *)header + fields[i].offset + 1,
                       length < fields[i].room ? length : fields[i].room);
        text_format(&all, "%s ", strings[i].chars);
    }
    const CharsetGuess guess = charset_guess(all.chars, all.length);
    Decoder decoder = {0};
    if (encoding == NULL)
        encoding = guess.is_likely ? guess.encoding : GBK;
    decoder_open(&decoder, encoding);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        text_set(&all, "");
        decoder_decode(&decoder, strings[i].chars, strings[i].length, &all);
        drop_cut_character(&all);
        record_add_tag(record, fields[i].tag, all.chars);
        text_free(&strings[i]);
    }
    decoder_close(&decoder);
    text_free(&all);
}

static bool read_word(Xqf *xqf, uint8_t bytes[4])
{
    if (!stream_read(xqf->stream, bytes, 4))
        return false;
    for (int i = 0; i < 4; i++)
        bytes[i] -= xqf->stream_keys[xqf->offset++ % STREAM_KEYS];
    return true;
}

static bool read_node(Xqf *xqf, XqfNode *node)
{
    const bool is_plain = xqf->version <= LAST_PLAIN_VERSION;
    uint8_t bytes[4];
    if (!read_word(xqf, bytes))
        return false;
    *node = (XqfNode){
        {point_of(bytes[0] - 24U - xqf->from_key), point_of(bytes[1] - 32U - xqf->to_key)},
        .has_next = bytes[2] & (is_plain ? 0xF0 : 0x80),
        .has_alternative = bytes[2] & (is_plain ? 0x0F : 0x40)};
    if (!is_plain && !(bytes[2] & 0x20))
        return true;
    if (!read_word(xqf, bytes))
        return false;
    node->comment_length =
        (bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24) -
        xqf->comment_key;
    xqf->offset += node->comment_length;
    return stream_read(xqf->stream, NULL, node->comment_length) || !node->has_next;
}

static void read_main_line(Xqf *xqf, Record *record)
{
    XqfNode node = {.has_next = true};
    for (bool is_root = true; node.has_next && record->flaw.length == 0; is_root = false) {
        if (!read_node(xqf, &node)) {
            record_break_off(record, 0, N_("the file ends in the middle of the moves"));
            return;
        }
        if (!is_root)
            record_add_points(record, node.move, 0);
        record->has_variations |= node.has_alternative && !is_root;
        record->has_comments |= node.comment_length > 0;
    }
}

bool xqf_read(Stream *stream, const char *encoding, const RecordSink *sink, Problem *problem)
{
    static const char *const results[] = {"", "1-0", "0-1", "1/2-1/2"};
    uint8_t header[HEADER_SIZE];
    if (!stream_read(stream, header, sizeof header))
        return FAIL(problem, "%s: the file ends in the middle of its XQF header", stream->name);
    Xqf xqf = {.stream = stream, .version = header[AT_VERSION], .offset = HEADER_SIZE};
    if (xqf.version > LAST_PLAIN_VERSION)
        find_keys(&xqf, header);
    Record record = {0};
    read_strings(header, encoding, &record);
    record_add_tag(&record, "Result",
                   header[AT_RESULT] < COUNT_OF(results) ? results[header[AT_RESULT]] : "");
    read_piece_list(&xqf, header, &record);
    read_main_line(&xqf, &record);
    sink->take(&record, sink->context);
    record_free(&record);
    return true;
}
