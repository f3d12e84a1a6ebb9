#include "base/charset.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    UTF16_SAMPLE_BYTES = 4096,
    COMMON_CHARACTER_SCORE = 3,
    LIKELY_MARGIN = 5, /* between the scores of GBK and Big5 */
    SURE_MARGIN = 12
};

void charset_flush(iconv_t converter, Text *text)
{
    char chunk[64];
    char *out = chunk;
    size_t room = sizeof chunk;
    iconv(converter, NULL, NULL, &out, &room);
    text_add_bytes(text, chunk, sizeof chunk - room);
}

bool text_add_converted(Text *text, const Text *bytes, const char *from, const char *to)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;
    char *in = bytes->chars;
    size_t in_left = bytes->length;
    bool valid = true;
    while (valid && in_left > 0) {
        char chunk[4096];
        char *out = chunk;
        size_t out_left = sizeof chunk;
        valid = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1 || errno == E2BIG;
        text_add_bytes(text, chunk, sizeof chunk - out_left);
    }
    charset_flush(converter, text);
    iconv_close(converter);
    return valid;
}

const char *charset_from_mark(const char *bytes, size_t length)
{
    static const struct {
        const char *mark;
        size_t length;
        const char *encoding;
    } marks[] = {{"\xEF\xBB\xBF", 3, UTF8},
                 {"\xFF\xFE\0\0", 4, "UTF-32LE"},
                 {"\0\0\xFE\xFF", 4, "UTF-32BE"},
                 {"\xFF\xFE", 2, "UTF-16LE"},
                 {"\xFE\xFF", 2, "UTF-16BE"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (length >= marks[i].length && memcmp(bytes, marks[i].mark, marks[i].length) == 0)
            return marks[i].encoding;
    }
    return NULL;
}

/* ASCII is evidence of UTF-16. So are 平, 进, 進 and 退, as a list of moves may have no ASCII. */
static size_t score_as_utf16(unsigned unit)
{
    if (unit == 0x5E73 || unit == 0x8FDB || unit == 0x9032 || unit == 0x9000)
        return 3;
    return unit == '\t' || unit == '\n' || (unit >= ' ' && unit <= '~');
}

const char *charset_from_mark_or_utf16(const char *bytes, size_t length)
{
    const char *marked = charset_from_mark(bytes, length);
    if (marked != NULL)
        return marked;
    const size_t units = (length < UTF16_SAMPLE_BYTES ? length : UTF16_SAMPLE_BYTES) / 2;
    const unsigned char *pair = (const unsigned char *)bytes;
    size_t little = 0;
    size_t big = 0;
    for (size_t i = 0; i < units; i++, pair += 2) {
        little += score_as_utf16((unsigned)pair[1] << 8 | pair[0]);
        big += score_as_utf16((unsigned)pair[0] << 8 | pair[1]);
    }
    if ((little > big ? little : big) <= 1 + units / 16)
        return NULL;
    return little > big ? UTF16 "LE" : UTF16 "BE";
}

/* The characters that tables and records are made of: the game's words, and common names. By their
 * two bytes, in GBK and in Big5. */
static bool is_common[2][1 << 16];

static void mark_as_common(const char *characters, bool is_big5)
{
    Text text = {0};
    Text codes = {0};
    text_add(&text, characters);
    text_add_converted(&codes, &text, UTF8, is_big5 ? BIG5 : GBK);
    const unsigned char *code = (const unsigned char *)codes.chars;
    for (size_t i = 0; i + 1 < codes.length; i += 2)
        is_common[is_big5][code[i] << 8 | code[i + 1]] = true;
    text_free(&text);
    text_free(&codes);
}

static void mark_common_characters(void)
{
    static const char simplified[] =
        "帅将马车红进后点动胜负国赛杯个团体队广东龙华荣许银吕钦赵陈刘张杨黄吴郑孙蒋"
        "罗谢韩冯邓萧苏卢贾叶阎钟谭邹陆顾万钱严汤赖庄聂伟强军杰涛刚辉鹏飞鸿丽凤义庆兴"
        "云长宝贵禄汉书学伦凯锦来电脑";
    static const char traditional[] =
        "帥將馬車紅進後點動勝負國賽盃個團體隊廣東龍華榮許銀呂欽趙陳劉張楊黃吳鄭孫蔣"
        "羅謝韓馮鄧蕭蘇盧賈葉閻鍾譚鄒陸顧萬錢嚴湯賴莊聶偉強軍傑濤剛輝鵬飛鴻麗鳳義慶興"
        "雲長寶貴祿漢書學倫凱錦來電腦";
    static const char shared[] =
        "是否√棋子仕士相象炮砲兵卒黑方退平前中一二三四五六七八九的在不上落移吃和"
        "１２３４５６７８９：全年人大天川文海北京江台先局甲乙"
        "王李胡柳徐林洪周何汪朱高郭梁宋唐曹彭曾田董袁潘于余蔡杜程魏丁沈任姚傅姜崔廖范"
        "金石夏白孟熊秦邱尹薛段雷侯史陶郝毛邵卜尚苗申孔武"
        "明志建永德成生民光新春玉俊宇浩勇峰超斌波松山清平安忠家嘉宏正立思智秀英芳琳敏"
        "丹惠美小少福仁良官惟鑫洋磊博泉振宗世元景特健";
    mark_as_common(simplified, false);
    for (int is_big5 = 0; is_big5 < 2; is_big5++) {
        mark_as_common(traditional, is_big5);
        mark_as_common(shared, is_big5);
    }
}

/* How unlikely a character is in GBK: its rows of kana and foreign letters, and all that GB2312
 * lacks, are where common Big5 falls. */
static int rarity_in_gbk(int lead, int trail)
{
    if (lead >= 0xA4 && lead <= 0xAF)
        return 4;
    if (lead < 0xA1 || trail < 0xA1 || lead > 0xF7)
        return 2;
    return lead >= 0xD8;
}

static int rarity_in_big5(int lead, int trail)
{
    if (lead < 0xA1 || lead > 0xF9 || trail < 0x40 || (trail >= 0x7F && trail < 0xA1) ||
        lead == 0xC7 || lead == 0xC8 || (lead == 0xC6 && trail >= 0xA1) ||
        (lead == 0xA3 && trail >= 0xC0))
        return 6;
    return lead >= 0xC9 ? 2 : 0;
}

/* Big5 usually decodes as GBK without an error, into nonsense, and the other way round. */
static CharsetGuess guess_chinese(const unsigned char *bytes, size_t length)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, mark_common_characters);
    long big5_margin = 0;
    bool is_western = true; /* accented letters come only one or two at a time */
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] < 0x80)
            continue;
        const int lead = bytes[at++];
        const int trail = bytes[at];
        const bool in_gbk = is_common[0][lead << 8 | trail];
        const bool in_big5 = is_common[1][lead << 8 | trail];
        big5_margin += COMMON_CHARACTER_SCORE * (in_big5 - in_gbk) + rarity_in_gbk(lead, trail) -
                       rarity_in_big5(lead, trail);
        is_western &= !in_gbk && !in_big5 &&
                      (trail < 0x30 || (lead >= 0xC0 && trail < 0x80) ||
                       (lead >= 0xE0 && trail >= 0xE0 && bytes[at + 1] < 0x80));
    }
    if (is_western)
        return (CharsetGuess){.encoding = WESTERN};
    return (CharsetGuess){big5_margin > 0 ? BIG5 : GBK, labs(big5_margin) >= SURE_MARGIN,
                          labs(big5_margin) >= LIKELY_MARGIN};
}

/* A few characters of GBK, such as 帅 or 士 alone, are well-formed UTF-8 too. They then read as
 * phonetic signs and rare letters, with every second byte in the range that GB2312 uses. */
CharsetGuess charset_guess(const char *bytes, size_t length)
{
    size_t counts[5] = {0}; /* of characters, by their length in UTF-8; at 0, of faults */
    bool has_rare_letter = false;
    bool could_be_gbk = true;
    for (size_t at = 0; at < length; at++) {
        if ((unsigned char)bytes[at] < 0x80)
            continue;
        uint32_t character;
        const int size = utf8_read(bytes + at, &character);
        counts[size]++;
        at += size > 0 ? (size_t)size - 1 : 0;
        could_be_gbk &= size != 2 || (unsigned char)bytes[at] >= 0xA1;
        has_rare_letter |=
            size == 2 && character >= 0x200 && (character < 0x380 || character >= 0x480);
    }
    const size_t long_ones = counts[3] + counts[4];
    if (long_ones > 2 * counts[0])
        return (CharsetGuess){UTF8, long_ones > 1, true};
    if (counts[0] > 0 || (has_rare_letter && could_be_gbk))
        return guess_chinese((const unsigned char *)bytes, length);
    return (CharsetGuess){.encoding = counts[2] > 0 ? UTF8 : NULL};
}
