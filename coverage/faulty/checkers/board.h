/* The star, drawn on a grid of rows and columns in which a row's holes are two columns apart. */
#ifndef FAULTY_CHECKERS_BOARD_H
#define FAULTY_CHECKERS_BOARD_H

#include <stdbool.h>

enum {
    ROWS = 17,
    MARGIN = 2, /* of cells around the star, so that a hop from any hole stays on the grid */
    WIDTH = 25 + 4 * MARGIN,
    CELLS = (ROWS + 2 * MARGIN) * WIDTH,
    HOLES = 121,
    CORNERS = 6,
    SMALL_ARMY = 10,
    LARGE_ARMY = 15,
    EMPTY = 0,
    NO_HOLE = -1
};

/* Clockwise, so that a direction's neighbours in the list are 60 degrees from it. */
typedef enum {
    RIGHT,
    DOWN_RIGHT,
    DOWN_LEFT,
    LEFT,
    UP_LEFT,
    UP_RIGHT,
    DIRECTIONS
} Direction;

typedef struct {
    bool no_resting; /* in a foreign corner */
    bool no_landing;
    bool long_jumps;
    bool filled_wins;
    bool stays_in_goal;
    bool plays_on;
    bool unused_corners_open;
    bool held_by_goal; /* even in passing */
    int turn_limit;    /* or 0 */
} Options;

typedef struct {
    Options options;
    unsigned char cells[CELLS]; /* a corner or EMPTY */
    int seats[CORNERS];
    int seat_count;
    int turn;
    int finished[CORNERS]; /* first to last */
    int finished_count;
    int turns_played;
} Board;

typedef struct {
    int cell_of[HOLES];
    int hole_at[CELLS];   /* or NO_HOLE */
    int corner_at[CELLS]; /* of ten holes, or 0 */
    int army;
    int corner_cells[CORNERS + 1][LARGE_ARMY]; /* those of a fifth row last */
    bool is_in_corner[CORNERS + 1][CELLS];
} Star;

extern const int ROW_LENGTHS[ROWS];
extern const int OFFSETS[DIRECTIONS];

/* Filled by draw_star, which must come before all else. */
extern Star star;
void draw_star(int army);

static inline bool is_hole(int cell)
{
    return cell >= 0 && cell < CELLS && star.hole_at[cell] != NO_HOLE;
}

static inline int opposite(int corner)
{
    return (corner + 2) % CORNERS + 1;
}

/* Outside the player's start and goal, in a corner that the options may bar. */
bool is_foreign(const Board *board, int player, int cell);

bool are_adjacent(int one, int other);

/* The player's place among the seats, or -1. */
int seat_of(const Board *board, int player);

#endif
