/*
 * The rules of Chinese checkers.
 *
 * Holes are 0 to 120 in reading order, and corners 1 to 6 clockwise from the top. A player is known
 * by the corner that they start in, and their goal is the opposite one.
 *
 * As in xiangqi.h: reading, validating and playing are separate steps, the rules apply to any
 * position that can be read, nothing does I/O or keeps global state, only cc_game_new allocates,
 * and structures may gain members at their end.
 */
#ifndef QIREF_CHECKERS_H
#define QIREF_CHECKERS_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CC_HOLES = 121,
    CC_CORNERS = 6,
    CC_MARBLES = 10, /* of each player, and the holes of a corner, unless marbles=15 */
    CC_NOBODY = 0,   /* the owner of an empty hole, and the corner of a hole in the centre */
    CC_NO_HOLE = -1,
    CC_MAX_PLIES = 10000,
    CC_MAX_MOVES = 60 * 61, /* each marble to each empty hole */
    CC_MAX_PATH = 128,
    CC_MAX_PERFT_DEPTH = 20,
    /* Buffer sizes, with the terminating NUL. */
    CC_POSITION_SIZE = 152,
    CC_PATH_SIZE = 4 * CC_MAX_PATH
};

/* Axial coordinates. The centre is (0, 0), q grows to the right, and r downward and to the right.
 */
typedef struct {
    int q;
    int r;
} CcPoint;

/* A pass has CC_NO_HOLE at both ends. */
typedef struct {
    int16_t from;
    int16_t to;
} CcMove;

typedef struct {
    int count;
    CcMove moves[CC_MAX_MOVES];
} CcMoveList;

/* A move as it may be written: no hole for a pass; its two ends, whatever way leads between them;
 * or its start and every landing. */
typedef struct {
    int count;
    int16_t holes[CC_MAX_PATH];
} CcPath;

typedef struct {
    uint8_t owners[CC_HOLES];
} CcBoard;

/* Some players, in an order. */
typedef struct {
    int count;
    uint8_t corners[CC_CORNERS];
} CcPlayers;

typedef struct {
    CcBoard board;
    CcPlayers seats; /* in turn order */
    int turn;
    CcPlayers finishers; /* in the order in which play has seen them finish */
    int turns_played;    /* since the position was read or set up; its text does not hold them */
} CcPosition;

/* ---- Options ---- */

/* Of the corners other than the mover's start and goal. */
typedef enum {
    CC_CORNERS_OPEN,
    CC_CORNERS_PASS,  /* a marble may hop through but not rest */
    CC_CORNERS_CLOSED /* it may not even land */
} CcCornerUse;

/* All zero is the standard rules. */
typedef struct {
    CcCornerUse corners;
    bool long_jumps;          /* jumps=long */
    bool filled_wins;         /* win=filled */
    bool stays_in_goal;       /* leave-goal=no */
    bool plays_on;            /* finish=all */
    bool fifteen_marbles;     /* marbles=15 */
    bool unused_corners_open; /* unused-corners=open */
    bool never_leaves_goal;   /* leave-goal=never, whatever stays_in_goal says */
    int turn_limit;           /* turn-limit, from 1; or 0 for none */
} CcProfile;

/* ---- Rules ---- */

/* The rules that can refuse a move or a position, or end a game. New ones are added at the end. */
typedef enum {
    CC_RULE_NONE,
    CC_RULE_BOARD_BOUNDS,
    CC_RULE_TURN_ORDER,
    CC_RULE_TURN_PASS,
    CC_RULE_MOVE_RETURN,
    CC_RULE_MOVE_OCCUPIED,
    CC_RULE_STEP_ADJACENT,
    CC_RULE_STEP_ALONE,
    CC_RULE_HOP_LINE,
    CC_RULE_HOP_OVER,
    CC_RULE_HOP_ADJACENT,
    CC_RULE_HOP_LONG,
    CC_RULE_HOP_CHAIN,
    CC_RULE_CORNER_REST,
    CC_RULE_CORNER_LAND,
    CC_RULE_GOAL_LEAVE,
    CC_RULE_END_WIN,
    CC_RULE_END_FILLED,
    CC_RULE_END_RANKS,
    CC_RULE_END_OVER,
    CC_RULE_POSITION_SEATS,
    CC_RULE_POSITION_ARMY,
    CC_RULE_POSITION_CORNER,
    CC_RULE_POSITION_TURN,
    CC_RULE_GOAL_CHAIN,
    CC_RULE_END_TURN_LIMIT
} CcRule;

/* The rule book's id, such as "hop.over", in static storage. NULL for CC_RULE_NONE. */
const char *cc_rule_id(CcRule rule);

/* ---- The star ---- */

bool cc_is_hole(int number);

/* The hole must be one. */
CcPoint cc_point_of(int hole);

/* CC_NO_HOLE outside the star. */
int cc_hole_at(CcPoint point);

/* The corner of ten holes that a hole lies in, or CC_NOBODY. */
int cc_corner_of(int hole);

/* Whether a hole lies in a corner, 1 to 6, as large as the profile has it. With fifteen marbles a
 * hole may lie in two. */
bool cc_is_in_corner(const CcProfile *profile, int corner, int hole);

/* The marbles of each player, and the holes of a corner: 10 or 15. */
int cc_army_size(const CcProfile *profile);

int cc_goal_of(int player);

/* ---- Text ---- */

typedef enum {
    CC_TEXT_OK,
    CC_TEXT_BAD_OWNER,
    CC_TEXT_BAD_ROW_LENGTH,
    CC_TEXT_BAD_ROW_COUNT,
    CC_TEXT_BAD_SEATS,
    CC_TEXT_BAD_TURN
} CcTextError;

/* Reads the 17 rows joined by slashes, two to six different seats, and the seat to move. On an
 * error, *position is left as it was. */
CcTextError cc_position_read(const char *text, CcPosition *position);
void cc_position_write(const CcPosition *position, char text[CC_POSITION_SIZE]);

/* What is wrong, as an English phrase in static storage. */
const char *cc_text_error_text(CcTextError error);

/* Reads "pass", or two or more numbers of up to three digits joined by hyphens. False means that
 * the text is malformed; whether the move is legal is another question. */
bool cc_path_read(const char *text, CcPath *path);
void cc_path_write(const CcPath *path, char text[CC_PATH_SIZE]);

CcPath cc_path_of(CcMove move);
CcMove cc_ends_of(const CcPath *path);

/* ---- Positions ---- */

/* Each seat's ten marbles at home, with the first seat to move. */
CcPosition cc_opening(CcPlayers seats);

/* The same with as many marbles as the profile has. Neighbours cannot both have fifteen, and
 * cc_position_refusal says so of the result. */
CcPosition cc_opening_under(const CcProfile *profile, CcPlayers seats);

/* The first rule that says the position could not occur, or CC_RULE_NONE. */
CcRule cc_position_refusal(const CcProfile *profile, const CcPosition *position);

/* The rule that refuses the move, or CC_RULE_NONE if it is legal. Of several broken rules it gives
 * the first of: end, board, turn, shape, area, obstacle. */
CcRule cc_move_refusal(const CcProfile *profile, const CcPosition *position, const CcPath *path);

/* Every legal move once, in no promised order: the pass if there is no other, and none once the
 * game is over. */
void cc_legal_moves(const CcProfile *profile, const CcPosition *position, CcMoveList *list);

/* A legal move with every landing on one of its shortest ways. */
CcPath cc_find_path(const CcProfile *profile, const CcPosition *position, CcMove move);

/* Makes a move without judging it. It must be a pass, or between two holes. */
void cc_position_play(const CcProfile *profile, CcPosition *position, CcMove move);

/* The number of sequences of `depth` legal moves, for 0 <= depth <= CC_MAX_PERFT_DEPTH. */
uint64_t cc_perft(const CcProfile *profile, const CcPosition *position, int depth);

/* The same count from cc_legal_moves alone, which is far slower. */
uint64_t cc_perft_plain(const CcProfile *profile, const CcPosition *position, int depth);

typedef struct {
    int winner;    /* CC_NOBODY while the game goes on, and in a draw */
    CcRule reason; /* CC_RULE_NONE while the game goes on */
    /* Those who have finished, first to last. Any that had before play began are in seat order. */
    CcPlayers ranks;
} CcOutcome;

CcOutcome cc_position_outcome(const CcProfile *profile, const CcPosition *position);

/* ---- Games ---- */

/* A starting position and the moves played from it. */
typedef struct CcGame CcGame;

/* Copies its arguments. The caller frees the game with cc_game_free. NULL when out of memory. */
CcGame *cc_game_new(const CcProfile *profile, const CcPosition *start);
void cc_game_free(CcGame *game);

/* The current position, owned by the game. It changes as moves are played and taken back. */
const CcPosition *cc_game_position(const CcGame *game);
const CcProfile *cc_game_profile(const CcGame *game);
int cc_game_plies(const CcGame *game);

/* Plays a move. False, with nothing changed, if cc_move_refusal refuses it or the game already has
 * CC_MAX_PLIES plies. */
bool cc_game_play(CcGame *game, const CcPath *path);

/* Takes back the last move. False if there is none. */
bool cc_game_undo(CcGame *game);

/* Takes the player to move out of the game with their marbles, and forgets the moves so far. False,
 * with nothing changed, if there are only two seats or that player has finished. */
bool cc_game_drop_out(CcGame *game);

#ifdef __cplusplus
}
#endif

#endif
