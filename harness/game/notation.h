/* The part of the game interface for notations whose texts need a position to be read. */
#ifndef QIREF_GAME_NOTATION_H
#define QIREF_GAME_NOTATION_H

#include "game/game.h"

typedef enum {
    TEXT_IS_WRONG,
    TEXT_NAMES_TOO_MUCH, /* it is right but for an origin that is not needed */
    TEXT_IS_RIGHT
} TextFit;

struct Notation {
    const char *const *names;   /* ends with NULL */
    const char *const *formats; /* what PGN's Format tag calls each; an algebraic one's name */

    /* Some texts do not show how they count ranks: Che2 and h3e3 are other moves from 0 than from
     * 1. `read` and `is_well_formed` know no algebraic text, and count two points from 0. To read
     * the rest, state a notation to `read_as`. This list has one notation for each way to count,
     * and ends with -1. A record of unknown notation is tried as a whole with `read`, and then
     * with `read_as` under each of these. */
    const int *numberings;
    /* The number of Red's back rank, or -1 if the notation's texts need none stated. */
    int (*first_rank)(int notation);

    /* Whether the text could be a move in some position. */
    bool (*is_well_formed)(const char *text);
    bool (*is_well_formed_as)(const char *text, int notation);
    /* Whether two texts differ only in their script, their width or their letter case. */
    bool (*is_same_text)(const char *one, const char *other);
    /* Adds the move that a text in any of the notations means, legal or not, and returns NULL. If
     * it means no one move, returns the id of the rule that says so, and the problem explains. */
    const char *(*read)(const Match *match, const char *text, Text *move, Problem *problem);
    /* The same under a stated notation. An algebraic one reads either set of letters, two points
     * with its ranks, and Chinese and WXF as ever. Any other is just `read`. */
    const char *(*read_as)(const Match *match, const char *text, int notation, Text *move,
                           Problem *problem);
    /* `notation` is an index into the names. A move that it cannot express is added as it is. */
    void (*write)(const Match *match, const char *move, int notation, Text *text);
    /* The side that a well-formed text's numerals belong to, or NULL if they do not tell. */
    const char *(*side_of)(const char *text);
    /* The rule under which a Chinese text names its piece by its place on a file, or NULL. */
    const char *(*rule_of_place)(const char *text);
    /* Adds the position with the other side to move. */
    void (*write_other_side_to_move)(const char *position, Text *turned);
    /* The one that a reader of the user's language knows best. */
    int (*customary)(void);

    /* The rest are about the algebraic notations. */

    /* Unlike is_well_formed_as, false of Chinese and WXF. */
    bool (*is_algebraic_text)(const char *text, int notation);
    /* How a text for a legal move compares with the expected one. Its
     * marks, its set of letters and its way to write a pawn do not count. */
    TextFit (*compare_algebraic)(const Match *match, const char *move, int notation,
                                 const char *expected, const char *written);
    /* The rule that a wrong algebraic text for a legal move breaks. With `written` NULL, the one
     * that settles the move's text. */
    const char *(*rule_of_algebraic)(const Match *match, const char *move, int notation,
                                     const char *written);
    /* A first move, of a piece whose like could never reach the same point from where it stands. */
    const char *move_without_rival;
    /* The one with a program's ranks and letters. */
    int (*algebraic_of)(Dialect dialect);
    int (*with_other_letters)(int notation);
    /* Adds a well-formed text of one of them with the ranks and letters of another. */
    void (*respell_algebraic)(const char *text, int from, int to, Text *respelled);
};

/* These take any game, with notations or without. */

/* Gives an index into the game's notations. */
bool notation_find(const Game *game, const char *name, int *notation, Problem *problem);

/* Whether a notation of the game is one of those that need their ranks stated. */
bool notation_is_algebraic(const Game *game, int notation);

/* Whether the text could be a move, if need be under a notation that is yet to be stated. */
bool notation_could_be_move(const Game *game, const char *text);

/* Reads a move in the game's own spelling or in any notation. */
bool notation_read_move(const Game *game, const Match *match, const char *text, Text *move,
                        Problem *problem);

/* The same under a stated notation. */
bool notation_read_move_as(const Game *game, const Match *match, const char *text, int notation,
                           Text *move, Problem *problem);

/* Adds a move in the customary notation. */
void notation_write_customary(const Game *game, const Match *match, const char *move, Text *text);

#endif
