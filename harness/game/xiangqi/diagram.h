/* A Xiangqi board for the terminal. */
#ifndef QIREF_GAME_XIANGQI_DIAGRAM_H
#define QIREF_GAME_XIANGQI_DIAGRAM_H

#include "game/game.h"

#include <qiref/xiangqi.h>

/* The character on the piece. Horse, rook and cannon are the same for both sides. */
const char *piece_character(XqPiece piece);

/* In English; "" for none. */
const char *piece_name(XqPiece piece);

/* Game.draw. An empty destination is a star; with colour, both points of the move are reversed. */
void xiangqi_draw(const char *position, const BoardMarks *marks, Dialect dialect, Text *picture);

typedef struct {
    char text[64];
} PieceName;

/* "the cannon on f7", in the user's language. */
PieceName name_piece_on(const XqBoard *board, XqPoint point);

#endif
