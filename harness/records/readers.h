/* The formats of record files. Each reader hands over every game that it finds, in order. */
#ifndef QIREF_RECORDS_READERS_H
#define QIREF_RECORDS_READERS_H

#include "records/lines.h"
#include "records/record.h"

/* What the user chose. */
typedef struct {
    const Game *game;     /* to assume where the file does not say */
    const char *encoding; /* from encoding_find, or NULL */
} ReadingChoices;

/* Finds the format from the content. Sets *bad_line to the first line that is not of the encoding,
 * or 0. False if the file is of a format but too damaged to hold a game. */
bool records_read(Stream *stream, ReadingChoices choices, const RecordSink *sink, int *bad_line,
                  Problem *problem);

/* PGN, and plain lists of moves, which are PGN without tags. */
void pgn_read(Lines *lines, const Game *game, const RecordSink *sink);

void dhtmlxq_read(Lines *lines, const RecordSink *sink);
bool xqf_read(Stream *stream, const char *encoding, const RecordSink *sink, Problem *problem);

#endif
