/* Writes a small XQF file, for the tests of its reader. */
#ifndef QIREF_TESTS_XQF_WRITER_H
#define QIREF_TESTS_XQF_WRITER_H

#include "tests/support.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    uint8_t bytes[1200];
    size_t length;
    bool is_scrambled;
    unsigned point_key, from_key, to_key, comment_key;
} XqfFile;

static inline void xqf_choose_keys(XqfFile *file)
{
    static const uint8_t keys[] = {0xAE, 0,    0,    0,    0,    0x51, 0x13,
                                   0x40, 0x0B, 0x9C, 0x37, 0xE2, 0x6D};
    memcpy(file->bytes + 3, keys, sizeof keys);
    const uint8_t *header = file->bytes;
    file->point_key = (54U * header[13] * header[13] + 221) * header[13] % 256;
    file->from_key = (54U * header[14] * header[14] + 221) * file->point_key % 256;
    file->to_key = (54U * header[15] * header[15] + 221) * file->from_key % 256;
    file->comment_key = (256U * header[12] + header[13]) % 32000 + 767;
}

static inline void xqf_add_byte(XqfFile *file, unsigned byte)
{
    const uint8_t *header = file->bytes;
    const size_t i = file->length % 32;
    const unsigned key = ((header[12 + i % 4] & header[3]) | header[8 + i % 4]) &
                         (unsigned)"[(C) Copyright Mr. Dong Shiwei.]"[i];
    file->bytes[file->length++] = (uint8_t)(byte + key);
}

/* A point is ten times its file plus its rank. */
static inline void xqf_add_node(XqfFile *file, unsigned from, unsigned to, bool has_next,
                                bool has_alternative, const char *comment)
{
    xqf_add_byte(file, from + 24 + file->from_key);
    xqf_add_byte(file, to + 32 + file->to_key);
    xqf_add_byte(file, file->is_scrambled
                           ? 0x80U * has_next | 0x40U * has_alternative | 0x20U * (*comment != '\0')
                           : 0xF0U * has_next | 0x0FU * has_alternative);
    xqf_add_byte(file, 0);
    for (int i = 0; i < 4 && (!file->is_scrambled || *comment != '\0'); i++)
        xqf_add_byte(file, ((unsigned)strlen(comment) + file->comment_key) >> 8 * i);
    for (; *comment != '\0'; comment++)
        xqf_add_byte(file, (unsigned char)*comment);
}

/* 许银川 beats 吕钦, who has no rook on a9, after h2e2 h9g7 (b9c7) h0g2. */
static inline XqfFile xqf_sample(int version)
{
    static const uint8_t points[32] = {0,  10, 20, 30, 40, 50, 60, 70, 80, 12, 72,
                                       3,  23, 43, 63, 83, 99, 19, 29, 39, 49, 59,
                                       69, 79, 89, 17, 77, 6,  26, 46, 66, 86};
    XqfFile file = {.bytes = {'X', 'Q', (uint8_t)version, [51] = 1},
                    .length = 1024,
                    .is_scrambled = version > 10};
    if (file.is_scrambled)
        xqf_choose_keys(&file);
    for (unsigned i = 0; i < 32; i++)
        file.bytes[16 + i] =
            (uint8_t)(points[version >= 12 ? (file.point_key + i + 1) % 32 : i] + file.point_key);
    memcpy(file.bytes + 304, "\6\xD0\xED\xD2\xF8\xB4\xA8", 8);
    memcpy(file.bytes + 320, "\4\xC2\xC0\xC7\xD5", 6);
    xqf_add_node(&file, 0, 0, true, false, "about the game");
    xqf_add_node(&file, 72, 42, true, false, "");
    xqf_add_node(&file, 79, 67, true, true, "usual");
    xqf_add_node(&file, 70, 62, false, false, "");
    xqf_add_node(&file, 19, 27, false, false, "");
    return file;
}

static inline void xqf_save(const XqfFile *file, const char *path)
{
    FILE *out = fopen(path, "wbe");
    assert_non_null(out);
    assert_int_equal(fwrite(file->bytes, 1, file->length, out), file->length);
    assert_int_equal(fclose(out), 0);
}

#endif
