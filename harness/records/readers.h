/* The formats of record files. Each reader hands over every game of the source, in order. */
#ifndef QIREF_RECORDS_READERS_H
#define QIREF_RECORDS_READERS_H

#include "records/record.h"
#include "records/source.h"

/* Finds the format from the content. `game` is the one to assume where the file does not say. */
void read_records(Source *source, const Game *game, const RecordSink *sink);

/* PGN, and plain lists of moves, which are PGN without tags. */
void read_pgn(Source *source, const Game *game, const RecordSink *sink);

void read_xqf(Source *source, const RecordSink *sink);
void read_dhtmlxq(Source *source, const RecordSink *sink);

#endif
