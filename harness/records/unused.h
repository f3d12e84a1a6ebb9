/* Warnings about text that a reader passes over, though it looks like a position, a result or
 * moves. Most are held until the game ends, since text that only repeats the game is no loss. */
#ifndef QIREF_RECORDS_UNUSED_H
#define QIREF_RECORDS_UNUSED_H

#include "records/record.h"

typedef struct {
    int line; /* 0 if there is none */
    Text text;
} Finding;

/* Ready once it has a sink. Its owner calls unused_free. */
typedef struct {
    const RecordSink *sink;
    Finding position;
    Finding diagram;
    Finding result;
    Finding closing_result; /* in a comment */
    int closing_plies;      /* before that comment */
    Finding moves;          /* in a comment */
    Finding digits;         /* a line of moves such as 7747 */
    bool has_had_game;
    bool last_lacked_position; /* the game before had no FEN */
    const char *last_result;   /* of the game before, or NULL */
} Unused;

/* A title, a remark or the like, that stands in or above the record so far. */
void unused_note_line(Unused *unused, const Game *game, const Record *record, const char *text,
                      int line);

/* Text that is passed over before any move, in a game that has no position. */
void unused_note_position(Unused *unused, const char *text, int line);

/* A line of a comment that comes before any move, in a game that has no position. */
void unused_note_comment(Unused *unused, const Game *game, const char *text, int line);

/* A line of a comment after a move, which tells how the game ended if no move follows. */
void unused_note_closing_comment(Unused *unused, const Record *record, const char *text,
                                 size_t length, int line);

/* What follows an opening bracket or brace, which may be a result and no more. */
void unused_note_bracketed(Unused *unused, const char *text, int line);

/* A result that stands where no game is. */
void unused_note_result(Unused *unused, const char *result, int line);

/* Gives the warnings that were held. Returns whether the record is to be handed over: if `is_game`,
 * or if it has been refused here for moves that are written as digits. */
bool unused_end_game(Unused *unused, const Game *game, Record *record, bool is_game);

/* Warns of the record's unused board, unless that is only where its moves lead. */
void unused_check_board(const Record *record, const char *last_position, const RecordSink *sink);

void unused_free(Unused *unused);

#endif
