/* The attack test. It looks outward from the general, so it can disagree with the generator. */
#ifndef FAULTY_XIANGQI_ATTACK_H
#define FAULTY_XIANGQI_ATTACK_H

#include "board.h"

/* Both are false where a general that they need is missing. */
bool in_check(const Board *board, int side);
bool generals_face(const Board *board);

#endif
