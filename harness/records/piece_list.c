#include "records/piece_list.h"

#include <string.h>

void record_add_piece_list(Record *record, const XqPoint points[PIECE_LIST_SIZE],
                           XqSide likely_turn)
{
    static const uint8_t kinds[PIECE_LIST_SIZE / 2] = {
        XQ_ROOK, XQ_HORSE,  XQ_ELEPHANT, XQ_ADVISOR, XQ_GENERAL, XQ_ADVISOR, XQ_ELEPHANT, XQ_HORSE,
        XQ_ROOK, XQ_CANNON, XQ_CANNON,   XQ_PAWN,    XQ_PAWN,    XQ_PAWN,    XQ_PAWN,     XQ_PAWN};
    XqPosition position = {.turn = likely_turn, .move_number = 1};
    for (int i = 0; i < PIECE_LIST_SIZE; i++) {
        if (!xq_is_on_board(points[i]))
            continue;
        XqPiece *piece = &position.board.points[points[i].rank][points[i].file];
        if (piece->kind != XQ_EMPTY)
            record_refuse_start(record, record->line, _("two pieces start on one point"));
        *piece = (XqPiece){kinds[i % (PIECE_LIST_SIZE / 2)],
                           i < PIECE_LIST_SIZE / 2 ? XQ_RED : XQ_BLACK};
    }
    char fen[XQ_FEN_SIZE];
    xq_fen_write(&position, fen);
    record_add_tag(record, "FEN", fen);
    record->turn_is_unsure = true;
}

void record_add_points(Record *record, XqMove move, int line)
{
    char text[XQ_MOVE_SIZE];
    xq_move_write(move, text);
    record_add_move(record, text, strlen(text), line);
}
