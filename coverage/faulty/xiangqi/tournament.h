/* The tournament profile's rulings: repetition, the move limit and the draw by material. */
#ifndef FAULTY_XIANGQI_TOURNAMENT_H
#define FAULTY_XIANGQI_TOURNAMENT_H

#include "game.h"

/* game_result, with those rulings. */
Result tournament_result(Game *game);

#endif
