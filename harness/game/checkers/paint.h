/* The star and its marbles as shapes. */
#ifndef QIREF_GAME_CHECKERS_PAINT_H
#define QIREF_GAME_CHECKERS_PAINT_H

#include "base/picture.h"
#include "game/game.h"

#define STAR_WIDTH 14.4
#define STAR_HEIGHT 16.4

/* A number that is no hole lies past the bottom tip. */
Spot spot_of_hole(int hole);

Colour colour_of_player(int player);

void checkers_paint_board(Picture *picture, bool is_flipped);
void checkers_paint_areas(Picture *picture, const Match *match, bool is_flipped);
void paint_marble(Picture *picture, int player, Spot spot);

#endif
