/* A stream as lines of UTF-8, whatever its encoding. */
#ifndef QIREF_RECORDS_LINES_H
#define QIREF_RECORDS_LINES_H

#include "base/encoding.h"
#include "records/stream.h"

/* Its owner calls lines_free. */
typedef struct {
    Stream *stream;
    int number;         /* of the last line, from 1 */
    int first_bad_line; /* that had bytes which are not of the encoding, or 0 */

    bool is_chosen;       /* the encoding is the user's */
    const char *encoding; /* NULL while all is ASCII */
    CodeUnit unit;
    Decoder decoder;
    bool was_in_tags;
    bool is_mid_line;
    Text unread;
    size_t unread_at;
} Lines;

/* With `encoding` NULL it is found from the content, and again as the file goes on, since files are
 * joined. Otherwise it must be one that encoding_find gave. */
Lines lines_of(Stream *stream, const char *encoding);
void lines_free(Lines *lines);

/* Gives the next line without its end, or a part of a very long one. Bytes that are not of the
 * encoding become U+FFFD. False at the end. */
bool lines_next(Lines *lines, Text *line);

bool lines_are_at_end(Lines *lines);

/* Puts lines back, each ended by LF, of which the first has that number. */
void lines_unread(Lines *lines, const Text *text, int first_number);

#endif
