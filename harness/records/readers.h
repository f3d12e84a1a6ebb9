/* The formats of record files. Each reader hands over every game that it finds, in order. */
#ifndef QIREF_RECORDS_READERS_H
#define QIREF_RECORDS_READERS_H

#include "records/columns.h"
#include "records/lines.h"
#include "records/record.h"

/* What the user chose. */
typedef struct {
    const Game *game;     /* to assume where the file does not say */
    const char *encoding; /* from encoding_find, or NULL */
} ReadingChoices;

/* Finds the format from the content. Sets *bad_line to the first line that is not of the encoding,
 * or 0. False if the file is of a format that is not read, or too damaged to hold a game. */
bool records_read(Stream *stream, ReadingChoices choices, const RecordSink *sink, int *bad_line,
                  Problem *problem);

/* ---- For the readers ---- */

typedef enum {
    FORMAT_UNKNOWN,
    FORMAT_PGN, /* and lists of moves, which are PGN without tags */
    FORMAT_WXF,
    FORMAT_DHTMLXQ,
    FORMAT_DPXQ_TEXT,
    FORMAT_ROWS,
    FORMAT_MOVE_TABLE,
    FORMAT_TABLE_WITHOUT_HEADER /* which is only named */
} TextFormat;

/* Files are joined, so a reader ends at a line that begins a game of another format than its own.
 * If this is one, puts it back and returns true. */
bool records_leave_line(Lines *lines, const Text *line, TextFormat own);

void pgn_read(Lines *lines, const Game *game, const RecordSink *sink);

void wxf_read(Lines *lines, const RecordSink *sink);
bool wxf_is_first_line(const char *line);
bool wxf_is_start_line(const char *line);

/* A web page is read to its end. */
void dhtmlxq_read(Lines *lines, bool is_page, const RecordSink *sink);

void dpxq_text_read(Lines *lines, const RecordSink *sink);

/* Whether this line and those before it show the format. *seen is 0 before the first. */
bool dpxq_text_is_evident(const char *line, unsigned *seen);

void rows_read(Lines *lines, const Game *game, const RecordSink *sink);

typedef enum {
    ROW_NONE,
    ROW_NAMED,
    ROW_NUMBERED /* so it could as well be some rounds of a list */
} RowKind;

/* Whether a line looks like a whole game among other fields. Gives its number and its plies. The
 * line must start with a word. */
RowKind rows_judge_line(const Game *game, const char *line, int *id, int *plies);

void move_table_read(Lines *lines, const Game *game, const Columns *columns,
                     const RecordSink *sink);

bool xqf_read(Stream *stream, const char *encoding, const RecordSink *sink, Problem *problem);

#endif
