/* An array board, and make and unmake. */
#include "board.h"

const Point STRAIGHT[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
const Point DIAGONAL[4] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
const Point HORSE_JUMPS[8] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                              {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

Point find_general(const Board *board, int side)
{
    for (int rank = 0; rank < RANKS; rank++) {
        int y = side == RED ? rank : RANKS - 1 - rank;
        for (int x = 0; x < FILES; x++)
            if (board->cells[y][x] == side * GENERAL)
                return (Point){x, y};
    }
    return (Point){-1, -1};
}

int count_on_file(const Board *board, int x, int low, int high)
{
    int count = 0;
    for (int y = low + 1; y < high; y++)
        count += board->cells[y][x] != EMPTY;
    return count;
}

int make(Board *board, Move move)
{
    int piece = board->cells[move.from.y][move.from.x];
    board->cells[move.from.y][move.from.x] = EMPTY;
    int captured = board->cells[move.to.y][move.to.x];
    board->cells[move.to.y][move.to.x] = piece;
    board->turn = -board->turn;
    return captured;
}

void unmake(Board *board, Move move, int captured)
{
    int piece = board->cells[move.to.y][move.to.x];
    board->cells[move.to.y][move.to.x] = captured;
    board->cells[move.from.y][move.from.x] = piece;
    board->turn = -board->turn;
}
