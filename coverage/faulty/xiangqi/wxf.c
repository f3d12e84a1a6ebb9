#include "wxf.h"

#include "faults.h"

#include <stdio.h>

static int file_number(int side, int x)
{
    return side == RED || fault(WXF_BLACK_COUNTS_RED_FILES) ? FILES - x : x + 1;
}

static int count_like(const Board *board, int piece, int x)
{
    int count = 0;
    for (int y = 0; y < RANKS; y++)
        count += piece_at(board, (Point){x, y}) == piece;
    return count;
}

static void print_name(const Board *board, Point from)
{
    const int piece = piece_at(board, from);
    const int kind = abs(piece);
    const int forward = fault(WXF_BLACK_FRONT_IS_REAR) ? RED : board->turn;
    const char letter = "KAEHRCP"[kind - 1];
    int place = 1;
    int doubled_files = 0;
    for (Point p = {from.x, from.y + forward}; on_board(p); p.y += forward)
        place += piece_at(board, p) == piece;
    for (int x = 0; x < FILES; x++)
        doubled_files += count_like(board, piece, x) > 1;

    const int count = count_like(board, piece, from.x);
    const bool keeps_file = (kind == ADVISOR || kind == ELEPHANT) && !fault(WXF_GUARDS_IN_TANDEM);
    if (count == 1 || keeps_file || fault(WXF_TANDEM_UNNOTICED))
        printf("%c%d", letter, file_number(board->turn, from.x));
    else if (count > 2 || (doubled_files > 1 && !fault(WXF_SECOND_FILE_UNNOTICED)))
        printf("%d%d", place, file_number(board->turn, from.x));
    else
        printf("%c%c", letter, place == 1 ? '+' : '-');
}

void print_wxf(const Board *board, Move move)
{
    const int forward = fault(WXF_BLACK_GOES_BACKWARD) ? RED : board->turn;
    const int ranks = (move.to.y - move.from.y) * forward;
    const bool counts_ranks = move.to.x == move.from.x ||
                              (fault(WXF_HORSE_COUNTS_RANKS) && kind_at(board, move.from) == HORSE);
    print_name(board, move.from);
    printf("%c%d", "-=+"[1 + (ranks > 0) - (ranks < 0)],
           counts_ranks ? abs(ranks) : file_number(board->turn, move.to.x));
}
