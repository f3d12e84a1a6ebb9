/* The part of the game interface for notations whose texts need a position to be read. */
#ifndef QIREF_GAME_NOTATION_H
#define QIREF_GAME_NOTATION_H

#include "game/game.h"

struct Notation {
    const char *const *names;   /* ends with NULL */
    const char *const *formats; /* what PGN's Format tag calls each */

    /* Whether the text could be a move in some position. */
    bool (*is_well_formed)(const char *text);
    /* Whether two texts differ only in their script, their width or their letter case. */
    bool (*is_same_text)(const char *one, const char *other);
    /* Adds the move that a text in any of the notations means, legal or not, and returns NULL. If
     * it means no one move, returns the id of the rule that says so, and the problem explains. */
    const char *(*read)(const Match *match, const char *text, Text *move, Problem *problem);
    /* `notation` is an index into the names. A move that it cannot express is added as it is. */
    void (*write)(const Match *match, const char *move, int notation, Text *text);
    /* The side that a well-formed text's numerals belong to, or NULL if they do not tell. */
    const char *(*side_of)(const char *text);
    /* Adds the position with the other side to move. */
    void (*write_other_side_to_move)(const char *position, Text *turned);
    /* The one that a reader of the user's language knows best. */
    int (*customary)(void);
};

/* These take any game, with notations or without. */

/* Gives an index into the game's notations. */
bool notation_find(const Game *game, const char *name, int *notation, Problem *problem);

/* Reads a move in the game's own spelling or in any notation. */
bool notation_read_move(const Game *game, const Match *match, const char *text, Text *move,
                        Problem *problem);

/* Adds a move in the customary notation. */
void notation_write_customary(const Game *game, const Match *match, const char *move, Text *text);

#endif
