/* Positions and moves as text. The readers take the given dialect and no other. */
#ifndef FAULTY_XIANGQI_TEXT_H
#define FAULTY_XIANGQI_TEXT_H

#include "board.h"

typedef struct {
    const char *letters; /* Red's, from the general to the pawn */
    char red;            /* the letter for Red to move */
    int first_rank;
    bool plain; /* 90 letters and dots in place of a FEN */
} Dialect;

extern const Dialect USUAL_DIALECT;

/* Sets the cells and the turn. */
bool read_position(const Dialect *dialect, const char *text, Board *board);

/* False also for a point off the board. */
bool read_move(const Dialect *dialect, const char *text, Move *move);

void print_position(const Dialect *dialect, const Board *board);
void print_move(const Dialect *dialect, Move move);

#endif
