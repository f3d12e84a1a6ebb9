#include "records/foreign_format.h"

#include "base/language.h"
#include "base/text.h"

#include <string.h>

enum {
    XML_ROOT_WITHIN = 256
};

static const char *const CCBRIDGE =
    N_("CCBridge's own format, which qiref does not read; open it in CCBridge and save as PGN");

const char *foreign_format_of_bytes(const char *bytes, size_t length)
{
    static const struct {
        const char *marks[7];
        const char *what;
    } kinds[] = {
        {{"PK\3\4"},
         N_("a zip archive or an Office document; unpack it, or save it as plain text")},
        {{"Rar!\x1A", "7z\xBC\xAF", "\x1F\x8B", "BZh9", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD"},
         N_("a compressed archive; unpack it first")},
        {{"\xD0\xCF\x11\xE0", "{\\rtf"}, N_("a Word or Excel document; save it as plain text")},
        {{"%PDF-"}, N_("a PDF document; copy the moves into a text file")},
        {{"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"},
         N_("a picture; qiref reads only written moves")},
        {{"SQLite format 3"}, N_("an SQLite database; export its games as PGN")},
        {{"(;GM[", "(;FF["}, N_("SGF, which qiref does not read; save it as PGN")}};
    char head[XML_ROOT_WITHIN + 1] = "";
    memcpy(head, bytes, length < XML_ROOT_WITHIN ? length : XML_ROOT_WITHIN);
    if (starts_with(head, "CCBridge Record") || starts_with(head, "CCBridgeLibrary") ||
        strstr(head, "<ChineseChessRecord") != NULL)
        return _(CCBRIDGE);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        for (const char *const *mark = kinds[i].marks; *mark != NULL; mark++) {
            if (starts_with(head, *mark))
                return _(kinds[i].what);
        }
    }
    return NULL;
}

const char *foreign_format_of_ending(const char *ending)
{
    static const char *const others[][2] = {
        {".che", N_("QQ Xiangqi's CHE format, which qiref does not read; convert it to PGN")},
        {".mxq", N_("Yitian's MXQ format, which qiref does not read; convert it to PGN")},
        {".ccm", N_("ChinaGames' CCM format, which qiref does not read; convert it to PGN")},
        {".chn", N_("Ourgame's CHN format, which qiref does not read; convert it to PGN")}};
    if (find_name((const char *const[]){".cbr", ".cbl", ".cbf", NULL}, ending) >= 0)
        return _(CCBRIDGE);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (is_same_any_case(ending, others[i][0]))
            return _(others[i][1]);
    }
    return NULL;
}
