/* The plies of a played game that are no moves: a time-out, a resignation and an agreed draw. */
#ifndef QIREF_GAME_NON_MOVE_H
#define QIREF_GAME_NON_MOVE_H

#include "game/game.h"

/* PGN has these in braces, so each is spelt as nobody would spell a comment. */
#define TIME_OUT "time-out"                 /* of the side to move; also the reason */
#define MOVER_RESIGNS "mover-resigns"       /* the side to move */
#define OPPONENT_RESIGNS "opponent-resigns" /* the other of two sides */
#define DRAW_AGREED "draw-agreed"

/* The reasons of the games that the last three end. */
#define RESIGNATION "resignation"
#define AGREEMENT "agreement"

/* Those four plies; ends with NULL. */
extern const char *const non_moves[];

bool ply_is_non_move(const char *ply);

/* How many sides are still in the game. */
int game_count_sides(const Game *game, const char *position);

/* The side that loses or drops out by the ply in that position; NULL for a draw. */
const char *non_move_loser(const Game *game, const char *position, const char *ply);

/* Where it ends the game, it sets *ending and leaves the match as it is. A side that runs out of
 * time or resigns among three or more drops out instead. False if the ply is not possible. */
bool non_move_play(const Game *game, Match *match, const char *ply, Outcome *ending);

#endif
