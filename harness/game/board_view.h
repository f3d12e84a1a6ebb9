/*
 * The part of the game interface that shows a game and lets people play it.
 *
 * The board's points are numbered from 0. It is drawn from (0, 0) to (width, height), in units of
 * the distance between neighbouring points; flipped, it is turned half round about its centre.
 */
#ifndef QIREF_GAME_BOARD_VIEW_H
#define QIREF_GAME_BOARD_VIEW_H

#include "base/picture.h"
#include "base/style.h"
#include "game/game.h"
#include "game/query.h"

enum {
    NO_PIECE = -1,
    MAX_PATH = 128,
    PART_SIZE = 16
};

/* A way to begin a game. */
typedef struct {
    const char *name;     /* a message of the catalogue */
    const char *position; /* NULL ends a list of them */
} Setup;

/* A move as a game record lists it, in words that do not depend on the language. */
typedef struct {
    char piece[PART_SIZE];
    char from[PART_SIZE];
    char to[PART_SIZE];
    char taken[PART_SIZE]; /* "" for none */
} MoveParts;

/* What a board is meant to show. */
typedef struct {
    Query query;
    const char *move; /* a move that is claimed to be legal or not, whatever the query; or NULL */
    bool is_yes;      /* the move is legal, the side in check, the position valid, the game over */
    const char *rule; /* why it is refused, invalid or over; "" if that is not known */
    const char *winner; /* the side whose win is in question, or NULL */
} Claim;

struct BoardView {
    const char *title;                /* a message of the catalogue */
    const char *const *profile_names; /* the same, in the order of the game's profiles */
    double width;
    double height;
    int point_count;
    int piece_kinds; /* over all sides */
    bool has_captures;

    /* The first is the variant's opening. */
    const Setup *(*setups)(const Variant *variant);
    bool (*has_draws)(const Variant *variant);

    /* Where the point is when the board is not flipped. */
    Spot (*spot)(int point);

    /* The empty board, with its writing upright either way. */
    void (*paint_board)(Picture *picture, bool is_flipped);

    /* What the match's options add to that board. May be NULL. */
    void (*paint_areas)(Picture *picture, const Match *match, bool is_flipped);

    /* Paints the piece on the point, if there is one, at any spot, as it may be being dragged. */
    void (*paint_piece)(Picture *picture, const char *position, int point, Spot spot);

    /* The side that has a piece on the point, or NULL. */
    const char *(*owner)(const char *position, int point);

    /* Such as "Red's horse", in the user's language, or NULL if the point is empty. Like pieces
     * give the same pointer. */
    const char *(*piece_name)(const char *position, int point);

    /* The sides that take part, in any fixed order; ends with NULL. */
    void (*list_sides)(const char *position, const char *sides[MAX_SIDES + 1]);
    Colour (*side_colour)(const char *side);

    /* Adds the position with a piece of that kind, from 0, on the point, or with NO_PIECE there.
     * Sides join and leave the game with their pieces. */
    void (*write_with_piece)(const char *position, int point, int kind, Text *changed);

    /* Adds the position with another of the sides that take part to move. */
    void (*write_with_turn)(const char *position, const char *side, Text *changed);

    /* Adds the move from one point to another, legal or not. */
    void (*write_move_between)(int from, int to, Text *move);

    /* The spots, not flipped, that a move passes, with both its ends, even off the board. Returns
     * how many: 0 for a pass. */
    int (*trace_move)(const Match *match, const char *move, Spot spots[MAX_PATH]);

    /* Adds the points that decide a claim, such as a leg, a checking piece or a goal's empty hole.
     * They are found from the claim and the board, whatever verdict the reference would give. */
    void (*find_deciders)(const Match *match, const Claim *claim, PointSet *set);

    /* The point of the general whose side is to move, or -1. NULL in a game without check. */
    int (*find_general)(const char *position);

    MoveParts (*split_move)(const char *position, const char *move);

    /* Takes the side to move out of a game of three or more. NULL if there are never so many. */
    bool (*drop_out)(Match *match);
};

#endif
