/* Positions and moves as text. `first_hole` is the number of the top hole, 0 or 1. */
#ifndef FAULTY_CHECKERS_TEXT_H
#define FAULTY_CHECKERS_TEXT_H

#include "game.h"

/* Sets the cells, the seats and the turn. */
bool read_position(const char *text, Board *board);

/* False also for a number that is no hole. */
bool read_path(int first_hole, const char *text, Path *path);

void print_position(const Board *board);
void print_move(int first_hole, Move move);

#endif
