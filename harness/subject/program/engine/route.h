/* How an engine is asked, as discovery.c found out. It holds no pointer to the heap, and is copied
 * with the greeting. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_ROUTE_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_ROUTE_H

#include <stdbool.h>

typedef enum {
    SPEAKS_UCCI,
    SPEAKS_UCI,
    SPEAKS_XBOARD,
    ENGINE_PROTOCOLS
} EngineProtocol;

/* How it is given a position. XBoard's edit mode is not used: engines that rely on it may keep
 * their hash keys from the position before, and then refuse legal moves. */
typedef enum {
    SETUP_FEN,
    SETUP_SHORT_FEN, /* without the two fields that are always "-" */

    SETUP_OPENING, /* a new game, and moves */
    SETUPS
} Setup;

/* How it tells which moves are legal. */
typedef enum {
    MOVES_UNTOLD,
    MOVES_BY_PERFT,
    MOVES_BY_BANNING,
    MOVES_BY_TRYING
} MoveSource;

/* A marker is a command whose reply shows that all before it has been dealt with. */
typedef enum {
    MARKER_NONE,
    MARKER_ISREADY,
    MARKER_PING,
    MARKER_UNKNOWN_WORD /* which it quotes in its complaint */
} Marker;

typedef struct {
    const char *command; /* NULL if it has none */
    bool lists_moves;
    bool counts;        /* it counts as perft is defined */
    bool gives_total;   /* otherwise the moves' counts are added up */
    bool ends_at_total; /* which may come after the marker's reply */
} PerftCommand;

typedef struct {
    bool is_found;
    EngineProtocol protocol;
    Setup setup;
    MoveSource move_source;
    Marker marker;
    PerftCommand perft;
    bool searches; /* a search of one ply tells whether the game is over */

    /* UCCI and UCI. */
    bool has_variant_option;
    bool has_book_option;
    bool scores_endings; /* with no move, it says "score mate" */
    bool shows_checkers;

    /* XBoard. */
    bool has_features;
    bool has_setboard;
    bool has_memory;
    bool wants_usermove;
    bool lacks_variant;
    bool needs_new;           /* before each position, which takes some engines long */
    bool exits_on_refusal;    /* after it has called a move illegal */
    bool claims_when_forced;  /* it gives the result as soon as it is told the last move */
    bool rules_on_repetition; /* others leave that, and draws, to the interface */

    unsigned markers_sent;
} EngineRoute;

#endif
