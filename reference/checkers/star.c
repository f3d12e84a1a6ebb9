/* The star's holes and their coordinates. It is two triangles, of 13 holes to a side. */
#include "star.h"

const int cc_row_starts[CC_ROWS + 1] = {0,  1,  3,  6,  10,  23,  35,  46,  56,
                                        65, 75, 86, 98, 111, 115, 118, 120, 121};

/* The q of the first hole of each row. */
static const int first_columns[CC_ROWS] = {4,  3,  2,  1,  -4, -4, -4, -4, -4,
                                           -5, -6, -7, -8, -4, -4, -4, -4};

/* A letter for each hole, from 'a' for the top row. */
static const char rows[CC_HOLES + 1] = "abbcccdddd"
                                       "eeeeeeeeeeeeeffffffffffffggggggggggghhhhhhhhhh"
                                       "iiiiiiiii"
                                       "jjjjjjjjjjkkkkkkkkkkkllllllllllllmmmmmmmmmmmmm"
                                       "nnnnoooppq";

CcPoint cc_point_of(int hole)
{
    int row = rows[hole] - 'a';
    return (CcPoint){first_columns[row] + hole - cc_row_starts[row], row - CC_ROWS / 2};
}

int cc_hole_at(CcPoint point)
{
    if (point.r < -CC_ROWS / 2 || point.r > CC_ROWS / 2)
        return CC_NO_HOLE;
    int row = point.r + CC_ROWS / 2;
    int first = first_columns[row];
    bool is_in_row =
        point.q >= first && point.q < first + cc_row_starts[row + 1] - cc_row_starts[row];
    return is_in_row ? cc_row_starts[row] + point.q - first : CC_NO_HOLE;
}

CcPoint cc_offset_between(int from, int to)
{
    return (CcPoint){cc_point_of(to).q - cc_point_of(from).q,
                     cc_point_of(to).r - cc_point_of(from).r};
}

int cc_distance(int from, int to)
{
    CcPoint line = cc_offset_between(from, to);
    return (abs(line.q) + abs(line.r) + abs(line.q + line.r)) / 2;
}

static int shifted(int hole, CcPoint step, int steps)
{
    CcPoint point = cc_point_of(hole);
    return cc_hole_at((CcPoint){point.q + steps * step.q, point.r + steps * step.r});
}

int cc_hole_toward(int hole, int direction, int steps)
{
    static const CcPoint directions[CC_DIRECTIONS] = {{1, -1}, {1, 0},  {0, 1},
                                                      {-1, 1}, {-1, 0}, {0, -1}};
    return shifted(hole, directions[direction], steps);
}

int cc_hole_along(int from, int to, int steps)
{
    CcPoint line = cc_offset_between(from, to);
    return shifted(from, (CcPoint){(line.q > 0) - (line.q < 0), (line.r > 0) - (line.r < 0)},
                   steps);
}

int cc_place_of(const CcPlayers *players, int player)
{
    int place = 0;
    while (place < players->count && players->corners[place] != player)
        place++;
    return place;
}
