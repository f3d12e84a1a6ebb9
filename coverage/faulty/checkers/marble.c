/* Steps, hops and chains, by a depth-first search. */
#include "marble.h"

#include "faults.h"
#include "protocol.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_LANDINGS = 4 * DIRECTIONS, /* from one hole in one direction, faults included */
    NO_DIRECTION = -1
};

typedef struct {
    const Board *board;
    int from;
    int player;
    unsigned char hops[CELLS]; /* the fewest that have led to a cell, or 0 */
    bool is_on_path[CELLS];
    bool is_end[CELLS];
    Ends *ends;
} Search;

/* The marble is lifted, so its own hole is empty. */
static int owner(const Search *search, int cell)
{
    if (!is_hole(cell) || (cell == search->from && !fault(LONG_JUMP_NOT_LIFTED)))
        return EMPTY;
    return search->board->cells[cell];
}

static bool is_free(const Search *search, int cell)
{
    return is_hole(cell) && owner(search, cell) == EMPTY;
}

/* With `wraps`, the neighbour along a row is whichever hole has the next number. */
static int neighbour(int cell, int direction, bool wraps)
{
    if (wraps && is_hole(cell) && (direction == RIGHT || direction == LEFT)) {
        int hole = star.hole_at[cell] + (direction == RIGHT ? 1 : -1);
        if (hole >= 0 && hole < HOLES)
            return star.cell_of[hole];
    }
    return cell + OFFSETS[direction];
}

/* Corner 1 goes down, and each corner after it is turned by one direction more. */
static bool is_backward(int player, int direction)
{
    int turned = (direction - (player - 1) + DIRECTIONS) % DIRECTIONS;
    return turned == UP_LEFT || turned == UP_RIGHT;
}

static bool is_in_goal(const Search *search, int cell)
{
    return is_hole(cell) && star.is_in_corner[opposite(search->player)][cell];
}

static bool goal_holds_hop(const Search *search, int from, int to)
{
    if (!search->board->options.held_by_goal || fault(GOAL_CHAIN_IGNORED) ||
        (fault(GOAL_CHAIN_ENTRY_UNCHECKED) && !is_in_goal(search, search->from)))
        return false;
    if (fault(GOAL_CHAIN_STOPS_AT_ENTRY) && !is_in_goal(search, search->from))
        return is_in_goal(search, from);
    return is_in_goal(search, from) && !is_in_goal(search, to);
}

static bool may_land(const Search *search, int cell)
{
    const Options *options = &search->board->options;
    if (fault(GOAL_BARS_HOPPING_THROUGH) && is_in_goal(search, search->from) &&
        !is_in_goal(search, cell))
        return false;
    if (fault(CORNERS_CLOSED_IGNORED) || fault(CORNERS_CLOSED_IS_PASS) ||
        (fault(CORNERS_CLOSED_IF_SEATED) && seat_of(search->board, star.corner_at[cell]) < 0))
        return true;
    return !(options->no_landing || fault(CORNERS_PASS_IS_CLOSED)) ||
           !is_foreign(search->board, search->player, cell);
}

static int count_corners(int cell)
{
    int count = 0;
    for (int corner = 1; corner <= CORNERS; corner++)
        count += star.is_in_corner[corner][cell];
    return count;
}

static bool corner_allows_rest(const Search *search, int cell)
{
    if (fault(CORNERS_PASS_BARS_HOME) && star.corner_at[cell] == search->player &&
        star.corner_at[search->from] != search->player)
        return false;
    if (fault(FIFTH_ROW_ENDS_BARRED) && is_in_goal(search, cell) && count_corners(cell) > 1)
        return false;
    if (fault(CORNERS_PASS_IGNORED) || fault(CORNERS_CLOSED_IGNORED) ||
        (fault(CORNERS_PASS_STEPS_UNCHECKED) && are_adjacent(search->from, cell)) ||
        (fault(CORNERS_CLOSED_IF_SEATED) && seat_of(search->board, star.corner_at[cell]) < 0))
        return true;
    return !(search->board->options.no_resting || fault(CORNERS_NEVER_OPEN)) ||
           !is_foreign(search->board, search->player, cell);
}

static bool goal_allows_rest(const Search *search, int cell)
{
    bool stays = search->board->options.stays_in_goal || fault(GOAL_NEVER_LEFT);
    if (!stays || !is_in_goal(search, search->from) || fault(LEAVE_GOAL_IGNORED) ||
        (fault(LEAVE_GOAL_HOPS_UNCHECKED) && !are_adjacent(search->from, cell)))
        return true;
    return is_in_goal(search, cell) && !fault(GOAL_FREEZES_MARBLES);
}

static bool may_rest(const Search *search, int cell)
{
    if (!is_hole(cell) || (fault(LAST_HOLE_MISSING) && star.hole_at[cell] == 120) ||
        (fault(LEFT_TIP_MISSING) && star.hole_at[cell] == 10))
        return false;
    return corner_allows_rest(search, cell) && goal_allows_rest(search, cell);
}

static void add_end(Search *search, int cell)
{
    if (may_rest(search, cell) && !search->is_end[cell]) {
        search->is_end[cell] = true;
        search->ends->cells[search->ends->count++] = cell;
    }
}

static bool may_cross(const Search *search, int cell)
{
    int crossed = owner(search, cell);
    if (crossed == EMPTY)
        return fault(HOP_OVER_EMPTY) && is_hole(cell);
    if (crossed == search->player)
        return !fault(HOP_OVER_ENEMY_ONLY);
    return !fault(HOP_OVER_OWN_ONLY) &&
           !(fault(HOP_OVER_TWO_ARMIES_ONLY) && crossed != opposite(search->player));
}

/* How far away the crossed marble may be, for a hop that follows `hops` others. */
static int reach(const Search *search, int hops)
{
    bool is_long = search->board->options.long_jumps || fault(JUMPS_ALWAYS_LONG);
    if (!is_long || fault(LONG_JUMPS_IGNORED) || (fault(LONG_JUMP_FIRST_HOP_ONLY) && hops > 0))
        return 1;
    return fault(LONG_JUMP_SHORT_REACH) ? 3 : ROWS;
}

/* The cell as far behind the crossed marble as the hop began before it; or -1 if the way is barred.
 */
static int cell_behind(const Search *search, int crossed, int direction, int distance)
{
    int cell = neighbour(crossed, direction, fault(HOP_WRAPS_AROUND));
    for (; distance > 1; distance--, cell += OFFSETS[direction])
        if (!is_hole(cell) || (!is_free(search, cell) && !fault(LONG_JUMP_FAR_SIDE_UNCHECKED)))
            return -1;
    if (fault(HOP_OVER_TWO) && owner(search, cell) != EMPTY)
        cell += OFFSETS[direction];
    return cell;
}

/* Whether the hop from `cell` may turn to the side above the crossed marble. */
static bool may_bend(int cell, int side)
{
    return fault(HOP_BENDS) || (fault(HOP_CUTS_ACROSS_NOTCH) && !is_hole(cell + OFFSETS[side]));
}

/* The cells that one hop in the direction comes down on, occupied or not. Returns how many. */
static int find_landings(const Search *search, int cell, int direction, int hops, int *landings)
{
    bool must_advance = fault(NO_BACKWARD_HOPS) || (fault(CHAIN_CANNOT_GO_BACK) && hops > 0);
    if ((fault(NO_HOP_DOWN_RIGHT) && direction == DOWN_RIGHT) ||
        (must_advance && is_backward(search->player, direction)))
        return 0;
    int count = 0;
    int crossed = neighbour(cell, direction, fault(HOP_WRAPS_AROUND));
    for (int distance = 1; distance <= reach(search, hops) && is_hole(crossed); distance++) {
        if (may_cross(search, crossed)) {
            landings[count] = cell_behind(search, crossed, direction, distance);
            count += landings[count] >= 0;
            for (int turn = 1; distance == 1 && turn < DIRECTIONS; turn += 4) {
                int side = (direction + turn) % DIRECTIONS;
                if (may_bend(cell, side))
                    landings[count++] = crossed + OFFSETS[side];
            }
        }
        if (!is_free(search, crossed) && !fault(LONG_JUMP_NEAR_SIDE_UNCHECKED))
            break;
        crossed += OFFSETS[direction];
    }
    return count;
}

static bool may_come_down(const Search *search, int from, int cell)
{
    if (goal_holds_hop(search, from, cell))
        return false;
    if (!is_hole(cell))
        return fault(CHAIN_LANDS_IN_NOTCH);
    return (is_free(search, cell) || fault(HOP_LANDS_ON_MARBLE)) && may_land(search, cell);
}

static int most_hops(void)
{
    if (fault(NO_CHAINS))
        return 1;
    if (fault(CHAIN_CUT_AT_THREE))
        return 3;
    return fault(CHAIN_CUT_AT_SIX) ? 6 : HOLES;
}

static void step_from(Search *search, int cell);
static bool hop_from(Search *search, int cell, int heading, int hops);

/* Comes down on a cell that is not on the path, after `hops` hops. */
static void land(Search *search, int cell, int heading, int hops)
{
    if (search->hops[cell] != 0) {
        search->ends->is_met_twice[cell] = true;
        /* A shorter way matters only where chains are cut. */
        if (search->hops[cell] <= hops || most_hops() == HOLES)
            return;
    }
    search->hops[cell] = (unsigned char)hops;
    bool goes_on = owner(search, cell) == EMPTY && hop_from(search, cell, heading, hops);
    if (!goes_on || !fault(CHAIN_CANNOT_STOP))
        add_end(search, cell);
    if (fault(HOP_THEN_STEP))
        step_from(search, cell);
}

/* Returns whether there was a hop to make. */
static bool hop_from(Search *search, int cell, int heading, int hops)
{
    bool hopped = false;
    search->is_on_path[cell] = true;
    for (int direction = 0; direction < DIRECTIONS && hops < most_hops(); direction++) {
        if (hops > 0 && ((fault(CHAIN_CANNOT_TURN) && direction != heading) ||
                         (fault(CHAIN_TAKES_FIRST_BRANCH) && hopped)))
            continue;
        int landings[MOST_LANDINGS];
        int count = find_landings(search, cell, direction, hops, landings);
        for (int i = 0; i < count; i++) {
            if (fault(RING_RETURNS) && landings[i] == search->from && hops > 1)
                add_end(search, search->from);
            if (may_come_down(search, cell, landings[i]) && !search->is_on_path[landings[i]]) {
                land(search, landings[i], direction, hops + 1);
                hopped = true;
            }
        }
    }
    search->is_on_path[cell] = false;
    return hopped;
}

static bool may_step(const Search *search, int direction)
{
    return !(fault(NO_STEP_UP_LEFT) && direction == UP_LEFT) &&
           !(fault(NO_SIDEWAYS_STEPS) && abs(OFFSETS[direction]) == 2) &&
           !(fault(NO_BACKWARD_STEPS) && is_backward(search->player, direction));
}

static void step_from(Search *search, int cell)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int to = neighbour(cell, direction, fault(STEP_WRAPS_AROUND));
        bool has_room = is_free(search, to) ||
                        (fault(STEP_LANDS_ON_ENEMY) && owner(search, to) != search->player);
        if (!has_room || to == search->from || !may_step(search, direction))
            continue;
        add_end(search, to);
        if (fault(STEP_THEN_HOP) && cell == search->from)
            hop_from(search, to, NO_DIRECTION, 0);
    }
    for (int rows = -2; fault(STEP_STRAIGHT_DOWN) && rows <= 2; rows += 4)
        if (is_free(search, cell + rows * WIDTH))
            add_end(search, cell + rows * WIDTH);
}

void find_ends(const Board *board, int from, Ends *ends)
{
    if (fault(EDGE_MARBLE_RAISES) && (star.hole_at[from] == 56 || star.hole_at[from] == 64))
        protocol_raise("neighbours", "IndexError: list index out of range");
    Search search = {.board = board, .from = from, .player = board->cells[from], .ends = ends};
    ends->count = 0;
    memset(ends->is_met_twice, 0, sizeof ends->is_met_twice);
    hop_from(&search, from, NO_DIRECTION, 0);
    search.is_on_path[from] = true;
    step_from(&search, from);
    if (fault(MARBLE_STAYS_PUT))
        add_end(&search, from);
}

static bool is_hop(const Search *search, int from, int to, int hops)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int landings[MOST_LANDINGS];
        int count = find_landings(search, from, direction, hops, landings);
        for (int i = 0; i < count; i++)
            if (landings[i] == to)
                return may_come_down(search, from, to);
    }
    return false;
}

bool is_chain(const Board *board, const int *cells, int count)
{
    Search search = {.board = board, .from = cells[0], .player = board->cells[cells[0]]};
    for (int i = 1; i < count; i++) {
        bool may_be_step =
            (fault(STEP_THEN_HOP) && i == 1) || (fault(HOP_THEN_STEP) && i == count - 1);
        bool steps =
            may_be_step && are_adjacent(cells[i - 1], cells[i]) && is_free(&search, cells[i]);
        if (!steps && !is_hop(&search, cells[i - 1], cells[i], i - 1))
            return false;
    }
    return true;
}
