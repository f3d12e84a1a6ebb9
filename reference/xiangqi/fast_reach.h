/* Where pieces can go, whatever becomes of their general. Each rule is here twice: once to list
 * moves, and once to count them without a branch. */
#ifndef QIREF_XIANGQI_FAST_REACH_H
#define QIREF_XIANGQI_FAST_REACH_H

#include "fast_board.h"

/* Lists the moves of the piece on a square, and returns the end of the list. */
FastMove *fast_list_reach(const FastBoard *board, int side, unsigned from, FastMove *moves);

/* Of all the side's pieces but the general. */
FastMove *fast_list_army(const FastBoard *board, int side, FastMove *moves);
FastMove *fast_list_arrivals(const FastBoard *board, int side, unsigned to, FastMove *moves);

/* Of the rooks and the cannons. */
int fast_count_slides(const FastBoard *board, int side);

/* Of the other pieces but the general. An empty square is barred while it holds the side's flag
 * alone, and leaps to one are left out. */
int fast_count_leaps(const FastBoard *board, int side);

/* Marks the horses' legs and the elephants' eyes. An enemy move that takes nothing and touches none
 * of them leaves the leaps as they are. */
void fast_mark_legs(const FastBoard *board, int side, bool is_leg[FAST_SQUARES]);

/* The slides that end on barred squares, all of which lie on the lines through `square`. */
int fast_count_barred_slides(const FastBoard *board, int side, unsigned square);

#endif
