#include "fast_board.h"

#include "board.h"
#include "facing.h"

#include <string.h>

static uint8_t square_of(XqPoint point)
{
    return (uint8_t)((point.rank + FAST_MARGIN) * FAST_ROW + point.file + FAST_MARGIN);
}

XqPoint fast_point(int square)
{
    return (XqPoint){square % FAST_ROW - FAST_MARGIN, square / FAST_ROW - FAST_MARGIN};
}

static bool is_in_its_area(XqPiece piece, XqPoint point)
{
    if (piece.kind == XQ_GENERAL || piece.kind == XQ_ADVISOR)
        return xq_is_in_palace((XqSide)piece.side, point);
    return piece.kind != XQ_ELEPHANT || !xq_is_across_river((XqSide)piece.side, point);
}

bool fast_set_up(FastBoard *board, const XqProfile *profile, const XqPosition *position)
{
    *board = (FastBoard){.heeds_check = profile->name != XQ_KING_CAPTURE,
                         .facing = xq_facing_option(profile)};
    memset(board->holds, FAST_WALL, sizeof board->holds);
    for (int line = 0; line < FAST_ROW; line++)
        board->ranks[line] = board->files[line] = UINT32_MAX;

    for (int n = 0; n < XQ_POINTS; n++) {
        const XqPoint point = xq_nth_point(n);
        const XqPiece piece = xq_piece_at(&position->board, point);
        const uint8_t square = square_of(point);
        board->palaces[square] = (uint8_t)(xq_is_in_palace(XQ_RED, point) * FAST_RED +
                                           xq_is_in_palace(XQ_BLACK, point) * FAST_BLACK);
        board->holds[square] =
            (uint8_t)(piece.kind != XQ_EMPTY ? piece.kind | fast_flag(piece.side) : 0);
        if (piece.kind == XQ_EMPTY) {
            fast_flip(board, square);
            continue;
        }
        int *count = &board->armies[piece.side].counts[piece.kind];
        if (*count == (piece.kind == XQ_HORSE ? 2 : FAST_MOST_OF_A_KIND) ||
            !is_in_its_area(piece, point))
            return false;
        fast_list_piece(board, piece.side, piece.kind, (*count)++, square);
    }
    return !position->general_taken && board->armies[XQ_RED].counts[XQ_GENERAL] == 1 &&
           board->armies[XQ_BLACK].counts[XQ_GENERAL] == 1;
}
