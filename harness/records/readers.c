#include "records/readers.h"

#include <ctype.h>
#include <string.h>

enum {
    BEGINNING = 1 << 20
};

static bool is_xqf(const char *bytes, size_t length)
{
    return length > 3 && starts_with(bytes, "XQ") && (unsigned char)bytes[2] < ' ' &&
           memchr(bytes, '\0', length) != NULL;
}

/* A page may have a lot before its game. A PGN file's comment may mention the format too, but not
 * before the file's first tag. Only the ASCII is looked at, which serves for every encoding. */
static bool is_dhtmlxq(const char *bytes, size_t length)
{
    Text ascii = {0};
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] > ' ' && bytes[at] <= '~')
            text_add_char(&ascii, (char)tolower(bytes[at]));
    }
    const char *text = text_string(&ascii);
    const char *field = strstr(text, "[dhtmlxq");
    const char *tag = strstr(text, "\"]");
    const bool is_page = field != NULL && (*text == '<' || tag == NULL || field < tag);
    const bool is_long_page = *text == '<' && tag == NULL && length == BEGINNING;
    text_free(&ascii);
    return is_page || is_long_page;
}

bool records_read(Stream *stream, ReadingChoices choices, const RecordSink *sink, int *bad_line,
                  Problem *problem)
{
    *bad_line = 0;
    const size_t length = stream_look_ahead(stream, BEGINNING);
    if (is_xqf(stream_next(stream), length))
        return xqf_read(stream, choices.encoding, sink, problem);
    Lines lines = lines_of(stream, choices.encoding);
    if (is_dhtmlxq(stream_next(stream), length))
        dhtmlxq_read(&lines, sink);
    else
        pgn_read(&lines, choices.game, sink);
    *bad_line = lines.first_bad_line;
    lines_free(&lines);
    return true;
}
