#include "records/readers.h"

#include <string.h>

/* A page may have a lot before its game. A PGN file's comment may mention the format too, but not
 * before the file's first tag or move. */
static bool is_dhtmlxq(const char *beginning)
{
    const char first = beginning[strspn(beginning, " \t\r\n\xEF\xBB\xBF")];
    const char *field = strcasestr(beginning, "[DhtmlXQ");
    const char *tag = strstr(beginning, "\"]");
    return field != NULL ? first == '<' || tag == NULL || field < tag : first == '<' && tag == NULL;
}

void read_records(Source *source, const Game *game, const RecordSink *sink)
{
    size_t length;
    const char *beginning = source_beginning(source, &length);
    if (source_is_binary(source))
        read_xqf(source, sink);
    else if (is_dhtmlxq(beginning))
        read_dhtmlxq(source, sink);
    else
        read_pgn(source, game, sink);
}
