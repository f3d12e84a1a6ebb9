/* Xiangqi as other programs spell it. wire_format.h has the contracts. */
#ifndef QIREF_GAME_XIANGQI_DIALECT_H
#define QIREF_GAME_XIANGQI_DIALECT_H

#include "game/wire_format.h"

enum {
    /* What a program may declare. */
    RANKS_FROM_ONE = 1 << 0,
    RED_IS_R = 1 << 1,
    LETTERS_HE = 1 << 2,
    PLAIN_BOARD = 1 << 3,
    SIMPLIFIED_ONLY = 1 << 16,
    TRADITIONAL_ONLY = 1 << 17,
    HALF_WIDTH_DIGITS = 1 << 18,
    FULL_WIDTH_DIGITS = 1 << 19,
    /* What an adapter may do by mistake. Each but the shifts undoes itself. */
    RANKS_HIGHER = 1 << 4,
    RANKS_LOWER = 1 << 5,
    BOARD_FLIPPED = 1 << 6,
    MOVES_FLIPPED = 1 << 7,
    MOVES_MIRRORED = 1 << 8,
    TURN_SWAPPED = 1 << 9,
    CASE_SWAPPED = 1 << 10,
    AXES_SWAPPED = 1 << 11
};

void dialect_write_position(Dialect dialect, const char *position, Text *text);
bool dialect_read_position(Dialect dialect, const char *text, Text *position);
bool dialect_write_malformed(Dialect dialect, const char *text, Text *written);
void dialect_write_text(Dialect dialect, const char *text, Text *written);
void dialect_write_move(Dialect dialect, const char *move, Text *text);
bool dialect_read_move(Dialect dialect, const char *text, Text *move);
void dialect_write_coordinates(Dialect dialect, const char *move, int xy[4]);

#endif
