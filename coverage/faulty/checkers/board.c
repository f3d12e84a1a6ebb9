/* The star, drawn on a grid of rows and columns. */
#include "board.h"

const int ROW_LENGTHS[ROWS] = {1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1};
const int OFFSETS[DIRECTIONS] = {2, WIDTH + 1, WIDTH - 1, -2, -WIDTH - 1, -WIDTH + 1};

Star star;

/* `place` counts the holes of the row from the left. */
static int corner_in_row(int row, int place)
{
    if (row < 4 || row > 12)
        return row < 4 ? 1 : 4;
    int side = ROW_LENGTHS[row] - 9; /* the holes that each side corner has in this row */
    if (place < side)
        return row < 8 ? 6 : 5;
    if (place >= ROW_LENGTHS[row] - side)
        return row < 8 ? 2 : 3;
    return 0;
}

void draw_star(void)
{
    for (int cell = 0; cell < CELLS; cell++)
        star.hole_at[cell] = NO_HOLE;
    int filled[CORNERS + 1] = {0};
    for (int row = 0, hole = 0; row < ROWS; row++) {
        for (int place = 0; place < ROW_LENGTHS[row]; place++, hole++) {
            int cell = (row + MARGIN) * WIDTH + WIDTH / 2 - ROW_LENGTHS[row] + 1 + 2 * place;
            int corner = corner_in_row(row, place);
            star.cell_of[hole] = cell;
            star.hole_at[cell] = hole;
            star.corner_at[cell] = corner;
            if (corner != 0)
                star.corner_cells[corner][filled[corner]++] = cell;
        }
    }
}

bool is_foreign(int player, int cell)
{
    int corner = star.corner_at[cell];
    return corner != 0 && corner != player && corner != opposite(player);
}

bool are_adjacent(int one, int other)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (one + OFFSETS[direction] == other)
            return true;
    return false;
}

int seat_of(const Board *board, int player)
{
    for (int seat = 0; seat < board->seat_count; seat++)
        if (board->seats[seat] == player)
            return seat;
    return -1;
}
