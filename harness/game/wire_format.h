/* The part of the game interface that talks to other people's programs. */
#ifndef QIREF_GAME_WIRE_FORMAT_H
#define QIREF_GAME_WIRE_FORMAT_H

#include "game/game.h"

typedef struct EngineFormat EngineFormat;

typedef struct {
    const char *word; /* as in the answer to hello */
    Dialect dialect;
    bool is_about_texts; /* it concerns only write_text */
} DialectWord;

/* Moves, some legal and some not, whose verdicts are the same under every variant. */
typedef struct {
    const char *position; /* NULL for the opening: these are for programs that take no other */
    const char *history;
    const char *moves; /* NULL ends a list of probes */
} Probe;

typedef struct {
    const char *move;
    bool is_ill_shaped; /* the piece can never move that way */
    int weight;         /* from 1; a sample of moves holds each in proportion to this */
} CandidateMove;

/* Each player of the seating `from` becomes the one at the same place in `to`. */
typedef struct {
    const char *from;
    const char *to;
    int symmetry; /* of the board, from 0, which leaves it as it is */
} Reseating;

typedef void CandidateVisitor(const CandidateMove *candidate, void *context);

struct WireFormat {
    const DialectWord *words; /* ends with a NULL word */

    void (*write_position)(Dialect dialect, const char *position, Text *text);
    bool (*read_position)(Dialect dialect, const char *text, Text *position);

    /* Moves off the board are never written, but are read, since a faulty program lists them. A
     * move is read as a move list has it. */
    bool (*is_on_board)(const char *move);
    void (*write_move)(Dialect dialect, const char *move, Text *text);
    bool (*read_move)(Dialect dialect, const char *text, Text *move);

    /* A move's text in the dialect's script and digits. NULL if the game has no notations. */
    void (*write_text)(Dialect dialect, const char *text, Text *written);

    /* A text that is no position, with the same flaw in the dialect. False if the dialect cannot
     * show that flaw. NULL if programs are not asked about such texts. */
    bool (*write_malformed)(Dialect dialect, const char *text, Text *written);

    /* Who plays, in turn order, as one word with a character for each. This and the members down
     * to reseat_position are zero if that is always the same. */
    void (*write_seating)(const char *position, Text *seating);
    bool (*is_seating)(const char *word);
    int symmetry_count;
    char (*turn_seat)(int symmetry, char seat);
    void (*turn_move)(int symmetry, const char *move, Text *turned);
    /* False if two pieces would share a point, or one belongs to nobody who is seated. */
    bool (*reseat_position)(const Reseating *reseating, const char *position, Text *reseated);

    /* A move as the files and ranks of its two points, for legal-xy. NULL if the game has none. */
    void (*write_coordinates)(Dialect dialect, const char *move, int xy[4]);
    bool (*read_coordinates)(const int xy[4], Text *move);

    /* The usual mistakes in adapters, likeliest first, each as the dialect bits that cancel it; 0
     * past the last. None maps the probes onto themselves, which would hide a real fault. */
    Dialect (*mistake)(int index);
    void (*write_mistake_advice)(Dialect declared, Dialect mistake, Text *advice);
    const Probe *(*probes)(const Variant *variant);

    /* Calls `visit` for each move, legal or not, of each piece of the side to move. The weights
     * favour those that programs get wrong, and those that the `recent` moves bear on. */
    void (*visit_candidates)(const char *position, const char *recent, CandidateVisitor *visit,
                             void *context);
    int sample_size; /* the moves in a sample after a very short history */

    const EngineFormat *engine_format; /* NULL if the game has no engines */
};

#endif
