/* One game as a file gives it, before any move is judged. */
#ifndef QIREF_RECORDS_RECORD_H
#define QIREF_RECORDS_RECORD_H

#include "game/game.h"
#include "records/first_side.h"

enum {
    MAX_VALUE_BYTES = 1 << 12, /* of one tag */
    MAX_TAG_BYTES = 1 << 16    /* of the tags of one game that mean nothing to qiref */
};

/* Its owner calls record_free. */
typedef struct {
    int line;         /* where it begins; 0 in a file that has no lines */
    Text tags;        /* a line for each: the name, a tab and the value */
    Text moves;       /* as they were written, separated by spaces */
    int *lines;       /* of each move */
    int plies;        /* at most MAX_PLIES */
    int first_number; /* that stands before the first move, or 0 */
    Text flaw;        /* why the game breaks off after these moves, if it does */
    int flaw_line;
    bool flaw_is_of_turn;     /* moves are missing */
    bool flaw_is_of_start;    /* so there is no game */
    bool turn_is_unsure;      /* the FEN tag's side to move is only a guess */
    bool side_is_missing;     /* so even with no moves, the position and the text are asked */
    Side first_side;          /* as a remark or the layout of the first moves says */
    const char *unused_board; /* that a remark or a tag has, and is not the start; or NULL */
    int unused_board_line;
    bool has_comments;
    bool has_variations;
} Record;

/* Where readers hand their games. `take` returns false to stop the reader. `warn` is told, in the
 * user's language, of what may make a game differ from what its file means. */
typedef struct {
    bool (*take)(const Record *record, void *context);
    void (*warn)(int line, const char *message, void *context);
    void *context;
} RecordSink;

void sink_warn(const RecordSink *sink, int line, const char *format, ...) PRINTF_LIKE(3);

/* An empty value adds nothing. Tabs and line ends in one become spaces, and what is over the
 * limit is left out as a comment is. */
void record_add_tag(Record *record, const char *name, const char *value);

/* Copies the value of a tag, named in any letter case, from lines like a record's. False if there
 * is none. */
bool record_find_tag(const char *tags, const char *name, Text *value);

bool record_has_tag(const Record *record, const char *name);

/* Removes the first tag of that name, if there is one. */
void record_remove_tag(Record *record, const char *name);

/* Who begins, by `first_side` or else by words in a tag. The FEN and the moves are not asked. */
Side record_first_side(const Record *record);

/* Adds a move without its spaces and with hyphens for its dashes, unless the game has broken off.
 */
void record_add_move(Record *record, const char *move, size_t length, int line);

/* Ends the game's moves for that reason, unless they have ended for another. The reason is stored
 * in English, and flaw.c must list its format. */
void record_break_off(Record *record, int line, const char *format, ...) PRINTF_LIKE(3);

/* Says why the game has no position to start from, in the user's language. */
void record_refuse_start(Record *record, int line, const char *reason);

/* Keeps only the first plies. */
void record_take_back(Record *record, int plies);

/* Empties the record for the next game. */
void record_clear(Record *record);

void record_free(Record *record);

#endif
