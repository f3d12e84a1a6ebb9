/* The Xiangqi board and its pieces as shapes. board_view.h has the contracts of the xiangqi_ ones.
 */
#ifndef QIREF_GAME_XIANGQI_PAINT_H
#define QIREF_GAME_XIANGQI_PAINT_H

#include "base/picture.h"

#include <qiref/xiangqi.h>

/* Wide enough for a move that ends one point off the board. */
#define BOARD_MARGIN 1.25
#define BOARD_WIDTH (XQ_FILES - 1 + 2 * BOARD_MARGIN)
#define BOARD_HEIGHT (XQ_RANKS - 1 + 2 * BOARD_MARGIN)

/* With Red at the bottom. The point may be off the board. */
Spot spot_of(XqPoint point);

Colour colour_of(XqSide side);

void xiangqi_paint_board(Picture *picture, bool is_flipped);

/* Paints nothing for an empty point. */
void paint_piece_at(Picture *picture, XqPiece piece, Spot spot);

#endif
