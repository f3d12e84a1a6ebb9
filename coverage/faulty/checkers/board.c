/* The star, drawn on a grid of rows and columns. */
#include "board.h"

#include "faults.h"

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

/* The holes of the centre that touch a corner. */
static void draw_fifth_row(int corner)
{
    for (int hole = 0, count = SMALL_ARMY; hole < HOLES; hole++) {
        int cell = star.cell_of[hole];
        bool touches = false;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            touches |= star.corner_at[cell + OFFSETS[direction]] == corner;
        if (touches && star.corner_at[cell] == 0)
            star.corner_cells[corner][count++] = cell;
    }
}

void draw_star(int army)
{
    star.army = army;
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
    for (int corner = 1; corner <= CORNERS; corner++) {
        draw_fifth_row(corner);
        for (int i = 0; i < army; i++)
            star.is_in_corner[corner][star.corner_cells[corner][i]] = true;
    }
}

static bool may_be_barred(const Board *board, int corner)
{
    return !board->options.unused_corners_open || fault(UNUSED_CORNERS_IGNORED) ||
           seat_of(board, corner) >= 0 ||
           (seat_of(board, opposite(corner)) >= 0 && !fault(UNUSED_CORNERS_INCLUDE_GOALS));
}

bool is_foreign(const Board *board, int player, int cell)
{
    if (fault(FIFTH_ROW_OPEN) && star.corner_at[cell] == 0)
        return false;
    bool is_own = false;
    bool is_barred = false;
    for (int corner = 1; corner <= CORNERS; corner++) {
        if (corner == player || corner == opposite(player))
            is_own |= star.is_in_corner[corner][cell];
        else
            is_barred |= star.is_in_corner[corner][cell] && may_be_barred(board, corner);
    }
    return is_barred && !is_own;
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
