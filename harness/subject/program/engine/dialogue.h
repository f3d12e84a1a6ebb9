/* The lines that go to and from an engine for one question. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_DIALOGUE_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_DIALOGUE_H

#include "game/engine_format.h"
#include "subject/program/link.h"

/* Its owner calls dialogue_free. */
typedef struct {
    Link *link;
    EngineRoute *route; /* the link's */
    const Game *game;
    const EngineFormat *format;
    double seconds; /* for the reply to each batch of lines */
    double deadline;
    ReadStatus status;  /* READ_LINE until a line fails to come */
    bool needs_restart; /* the answer stands, but the engine has ended or may still be busy */
    bool has_searched;
    Text unsent;      /* whole lines, for dialogue_send */
    Text sent;        /* for messages, without the markers */
    unsigned awaited; /* the number of the first marker that has had no reply */
} Dialogue;

Dialogue dialogue_begin(Link *link, double seconds);
void dialogue_free(Dialogue *dialogue);

/* Queues a line. */
void dialogue_say(Dialogue *dialogue, const char *format, ...) PRINTF_LIKE(2);

/* Queues the route's marker, if it has one. */
void dialogue_mark(Dialogue *dialogue);

/* Sends what is queued, and starts the wait for the reply. */
void dialogue_send(Dialogue *dialogue);

/* The next line, without leading white space, which lasts until the next call. NULL if none comes,
 * and from then on. */
const char *dialogue_read(Dialogue *dialogue);

/* Whether the line is the reply to the first marker that had none. */
bool dialogue_take_marker(Dialogue *dialogue, const char *line);

/* Sends what is queued and a marker, and passes over all up to the reply. */
bool dialogue_settle(Dialogue *dialogue);

/* Whether the line says that a command or a move was not understood, or not allowed. */
bool dialogue_is_complaint(const Dialogue *dialogue, const char *line);

/* Adds a move that the engine has chosen. False for "(none)", "0000", "a0a0" and the like. */
bool dialogue_read_move(const Dialogue *dialogue, const char *word, Text *move);

/* Whether `part`, which is in lower case, is in the line in any case. */
bool engine_line_has(const char *line, const char *part);

#endif
