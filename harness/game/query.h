/* The questions that can be put to a subject, and what each is like. */
#ifndef QIREF_GAME_QUERY_H
#define QIREF_GAME_QUERY_H

#include <stdbool.h>

/* What follows the position and the history in a request. */
typedef enum {
    TAKES_NOTHING,
    TAKES_MOVE,
    TAKES_NUMBER,
    TAKES_NOTATION_AND_MOVE,
    TAKES_NOTATION_AND_TEXT
} QueryArguments;

typedef enum {
    GIVES_MOVES,
    GIVES_YES_OR_NO, /* and, with no, perhaps a rule */
    GIVES_RESULT,    /* and perhaps a rule */
    GIVES_PLACEMENT,
    GIVES_COUNT,
    GIVES_TEXT,
    GIVES_MOVE /* or "none" */
} QueryAnswer;

/* Whether the position that a history leads to can be sent in its place. */
typedef enum {
    HISTORY_ABSENT,      /* the request has no such field */
    HISTORY_REPLACEABLE, /* it can */
    HISTORY_MAY_DECIDE,  /* it can, unless the game's needs_history says otherwise */
    HISTORY_TESTED       /* it cannot: playing the moves is what the query tests */
} QueryHistory;

typedef struct {
    QueryArguments arguments;
    QueryAnswer answer;
    QueryHistory history;
    bool is_owed_after_end; /* a program must answer it even in a game that was cut short */
} QueryKind;

/* A new query is a new row. Every switch over a Query or one of its columns has no default, and so
 * stops compiling until it has been told what to do. */
// clang-format off
#define QUERY_TABLE(ROW)                                                                           \
    ROW(MOVES,    "moves",    TAKES_NOTHING,           GIVES_MOVES,     HISTORY_REPLACEABLE, false)\
    ROW(LEGAL,    "legal",    TAKES_MOVE,              GIVES_YES_OR_NO, HISTORY_REPLACEABLE, false)\
    ROW(POSITION, "position", TAKES_NOTHING,           GIVES_PLACEMENT, HISTORY_TESTED,      true) \
    ROW(CHECK,    "check",    TAKES_NOTHING,           GIVES_YES_OR_NO, HISTORY_REPLACEABLE, false)\
    ROW(RESULT,   "result",   TAKES_NOTHING,           GIVES_RESULT,    HISTORY_MAY_DECIDE,  true) \
    ROW(UNDO,     "undo",     TAKES_NUMBER,            GIVES_PLACEMENT, HISTORY_TESTED,      true) \
    ROW(VALID,    "valid",    TAKES_NOTHING,           GIVES_YES_OR_NO, HISTORY_ABSENT,      true) \
    ROW(PERFT,    "perft",    TAKES_NUMBER,            GIVES_COUNT,     HISTORY_REPLACEABLE, false)\
    ROW(WRITE,    "write",    TAKES_NOTATION_AND_MOVE, GIVES_TEXT,      HISTORY_REPLACEABLE, false)\
    ROW(READ,     "read",     TAKES_NOTATION_AND_TEXT, GIVES_MOVE,      HISTORY_REPLACEABLE, false)
// clang-format on

#define QUERY_CONSTANT(constant, ...) QUERY_##constant,
#define QUERY_ONE(...) 1,

typedef enum {
    QUERY_TABLE(QUERY_CONSTANT)
} Query;

#define QUERIES (sizeof(char[]){QUERY_TABLE(QUERY_ONE)})

/* Both are indexed by Query. The names end with NULL. */
extern const char *const query_names[];
extern const QueryKind query_kinds[];

bool query_is_about_notation(Query query);

/* Whether a question has a move: the one that it asks about, or the one that a text should mean. */
bool query_has_move(Query query);

#endif
