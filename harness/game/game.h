/*
 * The one interface through which the harness knows a game.
 *
 * Positions, moves, results and rules cross it as text. The read_ functions take what a user or a
 * program wrote and give the one spelling that the game writes; all the others take only that
 * spelling, and cannot fail. Functions that take a Text add to it.
 */
#ifndef QIREF_GAME_GAME_H
#define QIREF_GAME_GAME_H

#include "base/problem.h"

enum {
    MAX_OPTIONS = 8,
    MAX_SIDES = 6,
    MAX_POINTS = 128,
    MAX_PLIES = 10000,
    MAX_PERFT_DEPTH = 20
};

/* Begins a ply of a history that is an attempt: a move that the rules refuse, as in ?b2b9. */
#define ATTEMPT_MARK '?'

typedef struct Game Game;
typedef struct WireFormat WireFormat;
typedef struct DiagnosisHooks DiagnosisHooks;
typedef struct RuleLayers RuleLayers;
typedef struct BoardView BoardView;
typedef struct Notation Notation;

/* How a program spells positions and moves: bits whose meaning is the game's. 0 is our own way. */
typedef unsigned Dialect;

/* A game under one profile, with a value for each option. */
typedef struct {
    const Game *game;
    int profile; /* an index into the game's profiles */
    /* An option with named values holds the index of its value. A numeric one holds its value minus
     * its default. Either way, 0 means the default. */
    int options[MAX_OPTIONS];
} Variant;

typedef struct {
    const char *name;
    int profile;               /* the profile that has this option */
    const char *const *values; /* the default first; ends with NULL */
    /* If `most` is above 0, the option is numeric: it takes any number from `least` to `most`, and
     * `values` lists only the common ones. It may also list "none", which counts as 0, or "all",
     * which counts as one more than `most`. */
    int least;
    int most;
    /* For players, as messages of the catalogue: what a numeric option counts, or else each value.
     */
    const char *title;
    const char *const *value_titles;
} GameOption;

/* A change of a numeric option, and a case's words for how its game changes with it. */
typedef struct {
    int option;
    const char *how;
    int from;
    int to;
} Scaling;

/* A game that is to be played with the larger armies of another variant. */
typedef struct {
    const Variant *from;
    const Variant *to;
    const char *start;
    const char *moves; /* played or tried */
    int attempt;       /* from 0; each puts the new pieces elsewhere */
} Enlargement;

/* A starting position and the moves played from it, under the reference's rules. */
typedef struct Match Match;

/* Both in static storage. */
typedef struct {
    const char *result; /* "ongoing", "draw" or the winning side */
    const char *reason; /* the rule that ended the game, or NULL */
} Outcome;

/* Indexed by the numbers that board_view.h gives the points. */
typedef struct {
    bool has[MAX_POINTS];
} PointSet;

static inline int point_set_count(const PointSet *set)
{
    int count = 0;
    for (int point = 0; point < MAX_POINTS; point++)
        count += set->has[point];
    return count;
}

/* What is marked on a terminal's board. */
typedef struct {
    const char *move;  /* or NULL */
    bool is_unreached; /* the move has no way, whatever the reference finds */
    PointSet deciders; /* shown only in colour */
} BoardMarks;

struct Game {
    const char *name;
    const char *record_title;    /* what PGN's Game tag calls it */
    const char *const *profiles; /* the default first; ends with NULL */
    const GameOption *options;
    int option_count;
    const char *const *sides; /* ends with NULL */
    const char *opening;      /* with every option at its default; see variant_opening */
    const char *(*opening_under)(const Variant *variant); /* NULL if no option changes it */
    const WireFormat *wire_format;
    const DiagnosisHooks *hooks;
    const RuleLayers *rule_layers;
    const BoardView *board_view;
    const Notation *notation; /* NULL if it has none beside its own spelling */

    bool (*read_position)(const char *text, Text *position, Problem *problem);
    /* Where it reads a board that could mean another, it succeeds and yet sets the problem. */
    bool (*read_diagram)(const char *diagram, const char *turn, Text *position, Problem *problem);
    bool (*read_move)(const char *text, Text *move, Problem *problem);

    /* The move as a move list has it: without the path, in a game where one may be written. */
    void (*write_listed_move)(const char *move, Text *listed);
    /* The position without its counters: what two positions are compared by. */
    void (*write_placement)(const char *position, Text *placement);
    const char *(*side_to_move)(const char *position);
    int (*count_pieces)(const char *position);

    /* A side's name in the user's language. */
    const char *(*side_name)(const char *side);

    /* Draws the board for a terminal. Where the dialect numbers the points otherwise, its numbers
     * stand beside ours in square brackets. */
    void (*draw)(const char *position, const BoardMarks *marks, Dialect dialect, Text *picture);

    /* The caller frees the match with match_free. */
    Match *(*match_new)(const Variant *variant, const char *position);
    void (*match_free)(Match *match);

    /* False, with nothing changed, if the move is refused or there is none to take back. */
    bool (*play)(Match *match, const char *move);
    bool (*undo)(Match *match);

    /* The id of the rule that refuses the move, or that says the position cannot occur; or NULL. */
    const char *(*move_refusal)(const Match *match, const char *move);
    const char *(*position_refusal)(const Match *match);

    /* The legal moves, in any order, each after a space unless the text is empty. */
    void (*write_legal_moves)(const Match *match, Text *moves);
    void (*write_current_position)(const Match *match, Text *position);
    bool (*is_in_check)(const Match *match);
    Outcome (*outcome)(const Match *match);
    /* Whole lines, in the user's language, that explain the outcome further; often none. */
    void (*write_outcome_remarks)(const Match *match, Text *lines);
    uint64_t (*perft)(const Match *match, int depth);
    /* The same count by the plain rules, without the fast generator. */
    uint64_t (*perft_plain)(const Match *match, int depth);

    /* Whether the game has ended in a way after which programs may or may not list moves. */
    bool (*is_cut_short)(const Match *match);
    /* Whether the outcome depends on the moves played, and not on the position alone. */
    bool (*needs_history)(const Match *match);
    /* Whether the result turns on a point on which engines disagree. May be NULL. */
    bool (*is_disputed)(const Match *match);

    /* Whether the words say how a game of so many plies changes with the option. Both of these are
     * NULL in a game that has no such words. */
    bool (*check_scaling)(int option, const char *how, int plies, Problem *problem);
    /* Changes the start or the moves as words that passed that check say, without consulting the
     * rules. False, with nothing changed, if the game cannot be brought to the new value. */
    bool (*scale)(const Scaling *scaling, Text *position, Text *played);
    /* Adds a position of that game with the new pieces, which stand clear of the moves. False if
     * the armies are no larger, or there is no room. NULL if no option changes them. */
    bool (*enlarge_armies)(const Enlargement *enlargement, const char *position, Text *enlarged);
};

/* Every game, the default first; ends with NULL. */
extern const Game *const games[];

bool game_find(const char *name, const Game **game, Problem *problem);

/* The game whose positions have about as many rows as this text, which need not be well formed. */
const Game *game_guess(const char *position);

/* The position in which a game under the variant begins, in static storage. */
const char *variant_opening(const Variant *variant);

/* As the game's read_position, but "start" is the variant's opening position. */
bool variant_read_position(const Variant *variant, const char *text, Text *position,
                           Problem *problem);

/* The same with every option at its default. */
bool read_position(const Game *game, const char *text, Text *position, Problem *problem);

/* The move that a ply of a history tries, or NULL if the ply is no attempt. */
const char *ply_attempted_move(const char *ply);

int history_count_attempts(const char *history);

/* The plies that are no attempts, which are those that can be taken back. */
int history_count_played(const char *history);

/* Sets `before` to the plies before the one with this number (from 1), and `ply` to that one. */
void history_split(const char *history, int number, Text *before, Text *ply);

/* Reads moves and attempts into an empty text, as words separated by single spaces. "-" is none. */
bool read_moves(const Game *game, const char *text, Text *moves, Problem *problem);

/* As read_moves, within MAX_PLIES. */
bool game_read_history(const Game *game, const char *text, Text *history, Problem *problem);

/* Adds a list of moves, each as write_listed_move gives it. An attempt keeps its mark. */
void game_write_listed_moves(const Game *game, const char *moves, Text *listed);

/* Gives "ongoing", "draw" or a side, in static storage. */
bool game_read_result(const Game *game, const char *text, const char **result, Problem *problem);

/* Plays a move, or passes over an attempt. False, with nothing changed, if the move is refused or
 * the attempted one is legal. */
bool game_play_ply(const Game *game, Match *match, const char *ply);

/* Plays the plies in turn. Returns 0, or the number (from 1, attempts included) of the first that
 * game_play_ply refuses. */
int game_play_history(const Game *game, Match *match, const char *history);

#endif
