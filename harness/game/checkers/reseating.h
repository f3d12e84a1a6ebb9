/* The members of the wire format that bring a game of Chinese checkers to other seats. */
#ifndef QIREF_GAME_CHECKERS_RESEATING_H
#define QIREF_GAME_CHECKERS_RESEATING_H

#include "game/wire_format.h"

enum {
    STAR_SYMMETRIES = 12 /* six rotations, and the same of the mirror image */
};

char checkers_turn_seat(int symmetry, char seat);
void checkers_turn_move(int symmetry, const char *move, Text *turned);
bool checkers_reseat_position(const Reseating *reseating, const char *position, Text *reseated);

#endif
