/* Positions, moves and players of Chinese checkers as text. */
#ifndef QIREF_GAME_CHECKERS_SPELLING_H
#define QIREF_GAME_CHECKERS_SPELLING_H

#include "game/game.h"

#include <qiref/checkers.h>

/* Player 1 is at index 0. Ends with NULL. */
extern const char *const checkers_sides[];

/* These take only the game's own spelling. */
CcPosition star_of(const char *position);
CcPath path_of(const char *move);
int player_of(const char *side);

void text_add_checkers_position(Text *text, const CcPosition *position);
void text_add_checkers_path(Text *text, const CcPath *path);
void text_add_checkers_move(Text *text, CcMove move);

bool is_on_star(const CcPath *path);

/* The members of the game interface. */
bool checkers_read_position(const char *text, Text *position, Problem *problem);
bool checkers_read_diagram(const char *diagram, const char *turn, Text *position, Problem *problem);
bool checkers_read_move(const char *text, Text *move, Problem *problem);
void checkers_write_listed_move(const char *move, Text *listed);
const char *checkers_side_to_move(const char *position);
int checkers_count_pieces(const char *position);
const char *checkers_side_name(const char *side);

#endif
