/* What the move generator and the attack test share. A fault here spoils moves, checks and mates
 * alike. */
#ifndef FAULTY_XIANGQI_OBSTACLES_H
#define FAULTY_XIANGQI_OBSTACLES_H

#include "board.h"

bool horse_is_blocked(const Board *board, Point horse, Point jump);

/* Whether a side's cannon may capture over `count` pieces, one of which is `screen`. */
bool cannon_has_screen(int side, int count, int screen);

#endif
