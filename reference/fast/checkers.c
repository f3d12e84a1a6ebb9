/*
 * The fast move generator of Chinese checkers, behind cc_perft. To learn the rules, read
 * ../checkers/ instead: tests hold this to them.
 *
 * A hop changes both coordinates by an even number, so the holes fall into four lattices that no
 * chain leaves. Each fits in 64 bits, where a hop along one of the three axes is a shift, and all
 * of a marble's chains grow together. A step always leads to another lattice.
 */
#include "checkers/corner.h"

enum {
    LATTICES = 4,
    AXES = 3,
    STRIDE = 7, /* from one row of a lattice to the next; no row is longer */
    MIDDLE_BIT = 30,
    OFF_BOARD = CC_HOLES /* a spare hole that takes the changes of missing neighbours */
};

typedef uint64_t Bits;

/* A byte for each corner. */
typedef uint64_t Tally;

/* A bit for each hole. */
typedef struct {
    Bits halves[2];
} Holes;

typedef struct {
    int lattice;
    Bits bit;
    Tally corners; /* 1 for each that it lies in */
    uint8_t neighbours[CC_DIRECTIONS];
    /* A marble here lets others hop along each axis, from this lower bit of that lattice. */
    int hop_lattices[AXES];
    Bits hop_bits[AXES];
    Holes surroundings; /* that a step or a hop from here looks at */
} Hole;

typedef struct {
    Bits empty;
    Bits hoppable[AXES]; /* at the lower end of each hop that has a marble to hop over */
} Lattice;

typedef struct {
    const CcProfile *profile;
    CcPosition position;
    Hole holes[CC_HOLES];
    uint8_t hole_of_bit[LATTICES][64];
    Lattice lattices[LATTICES];
    int empty_neighbours[CC_HOLES + 1];
    Tally in_corners; /* its marbles, counted from where a full corner sets the byte's top bit */
    /* By player. */
    int marble_counts[CC_CORNERS + 1];
    uint8_t marbles[CC_CORNERS + 1][CC_HOLES];
    int successors[CC_CORNERS + 1];
    Bits landings[CC_CORNERS + 1][LATTICES];
    Bits rests[CC_CORNERS + 1][LATTICES];
    Bits goals[CC_CORNERS + 1][LATTICES];
} FastStar;

static int count_bits(Bits bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56);
}

/* Puts a marble into the hole with `change` 1, or takes one out with -1. */
static void toggle(FastStar *star, int number, int change)
{
    const Hole *hole = &star->holes[number];
    star->lattices[hole->lattice].empty ^= hole->bit;
    for (int axis = 0; axis < AXES; axis++)
        star->lattices[hole->hop_lattices[axis]].hoppable[axis] ^= hole->hop_bits[axis];
    for (int direction = 0; direction < CC_DIRECTIONS; direction++)
        star->empty_neighbours[hole->neighbours[direction]] -= change;
    star->in_corners += (Tally)change * hole->corners;
}

/* ---- Setting up ---- */

static void place_hole(FastStar *star, int number)
{
    CcPoint point = cc_point_of(number);
    Hole *hole = &star->holes[number];
    int bit = MIDDLE_BIT + (point.q + 8) / 2 - 4 + STRIDE * ((point.r + 8) / 2 - 4);
    hole->lattice = (point.q + 8) % 2 + 2 * ((point.r + 8) % 2);
    hole->bit = (Bits)1 << bit;
    star->hole_of_bit[hole->lattice][bit] = (uint8_t)number;
    star->lattices[hole->lattice].empty |= hole->bit;
    for (int corner = 1; corner <= CC_CORNERS; corner++) {
        if (cc_is_in_corner(star->profile, corner, number)) {
            hole->corners |= (Tally)1 << 8 * corner;
            star->goals[cc_goal_of(corner)][hole->lattice] |= hole->bit;
        }
    }
}

static void open_holes(FastStar *star, int player)
{
    const CcCornerUse use = star->profile->corners;
    const CcMover mover = {
        .profile = star->profile, .player = player, .seats = &star->position.seats};
    for (int number = 0; number < CC_HOLES; number++) {
        const Hole *hole = &star->holes[number];
        const bool may_rest =
            use == CC_CORNERS_OPEN || hole->corners == 0 || !cc_is_foreign(&mover, number);
        if (may_rest)
            star->rests[player][hole->lattice] |= hole->bit;
        if (may_rest || use == CC_CORNERS_PASS)
            star->landings[player][hole->lattice] |= hole->bit;
    }
}

/* Directions 1, 2 and 3 lead to higher bits, by 1, STRIDE and STRIDE - 1. */
static void link_hole(FastStar *star, int number)
{
    Hole *hole = &star->holes[number];
    for (int direction = 0; direction < CC_DIRECTIONS; direction++) {
        int neighbour = cc_hole_toward(number, direction, 1);
        hole->neighbours[direction] = (uint8_t)(neighbour == CC_NO_HOLE ? OFF_BOARD : neighbour);
        star->empty_neighbours[number] += neighbour != CC_NO_HOLE;
        for (int steps = 1; steps <= 2; steps++) {
            int near = cc_hole_toward(number, direction, steps);
            if (near != CC_NO_HOLE)
                hole->surroundings.halves[near / 64] |= (Bits)1 << near % 64;
        }
    }
    for (int axis = 0; axis < AXES; axis++) {
        int lower = hole->neighbours[(axis + 4) % CC_DIRECTIONS];
        if (lower != OFF_BOARD && hole->neighbours[axis + 1] != OFF_BOARD) {
            hole->hop_lattices[axis] = star->holes[lower].lattice;
            hole->hop_bits[axis] = star->holes[lower].bit;
        }
    }
}

static void set_up(FastStar *star)
{
    const CcPlayers *seats = &star->position.seats;
    star->in_corners = (Tally)(128 - cc_army_size(star->profile)) * 0x0101010101010101;
    for (int hole = 0; hole < CC_HOLES; hole++)
        place_hole(star, hole);
    for (int hole = 0; hole < CC_HOLES; hole++)
        link_hole(star, hole);
    for (int hole = 0; hole < CC_HOLES; hole++) {
        int owner = star->position.board.owners[hole];
        if (owner != CC_NOBODY) {
            star->marbles[owner][star->marble_counts[owner]++] = (uint8_t)hole;
            toggle(star, hole, 1);
        }
    }
    for (int seat = 0; seat < seats->count; seat++) {
        star->successors[seats->corners[seat]] = seats->corners[(seat + 1) % seats->count];
        open_holes(star, seats->corners[seat]);
    }
}

/* ---- Moves ---- */

static inline Bits hops_from(const Lattice *lattice, Bits starts)
{
    const Bits *hoppable = lattice->hoppable;
    return (starts & hoppable[0]) << 1 | (starts >> 1 & hoppable[0]) |
           (starts & hoppable[1]) << STRIDE | (starts >> STRIDE & hoppable[1]) |
           (starts & hoppable[2]) << (STRIDE - 1) | (starts >> (STRIDE - 1) & hoppable[2]);
}

/* Under leave-goal=never: those of the open holes that chains reach without leaving the goal. */
static Bits chains_held_by_goal(const Lattice *lattice, Bits start, Bits open, Bits goal)
{
    Bits unreached = open;
    for (Bits newest = start; newest != 0; unreached ^= newest)
        newest =
            (hops_from(lattice, newest & ~goal) | (hops_from(lattice, newest) & goal)) & unreached;
    return open ^ unreached;
}

static inline Bits chains_from(const FastStar *star, const Hole *hole, int player)
{
    const Lattice *lattice = &star->lattices[hole->lattice];
    const Bits open = lattice->empty & star->landings[player][hole->lattice];
    if (star->profile->never_leaves_goal)
        return chains_held_by_goal(lattice, hole->bit, open, star->goals[player][hole->lattice]);
    Bits unreached = open;
    for (Bits newest = hole->bit; (newest = hops_from(lattice, newest) & unreached) != 0;)
        unreached ^= newest;
    return open ^ unreached;
}

static uint8_t first_hole(const FastStar *star, int lattice, Bits bits)
{
    return star->hole_of_bit[lattice][count_bits(~bits & (bits - 1))];
}

static bool keeps_in_goal(const CcProfile *profile)
{
    return profile->stays_in_goal || profile->never_leaves_goal;
}

static bool limits_ends(const CcProfile *profile)
{
    return profile->corners != CC_CORNERS_OPEN || keeps_in_goal(profile);
}

/* Lists the holes in which the marble may end a move, and returns how many. */
static int list_ends(const FastStar *star, int from, uint8_t ends[CC_HOLES])
{
    const Hole *hole = &star->holes[from];
    const int player = star->position.turn;
    int count = 0;
    for (int direction = 0; direction < CC_DIRECTIONS; direction++) {
        uint8_t to = hole->neighbours[direction];
        if (to != OFF_BOARD && !cc_is_occupied(&star->position.board, to))
            ends[count++] = to;
    }
    for (Bits hops = chains_from(star, hole, player); hops != 0; hops &= hops - 1)
        ends[count++] = first_hole(star, hole->lattice, hops);
    if (!limits_ends(star->profile))
        return count;

    const bool stays =
        keeps_in_goal(star->profile) && (star->goals[player][hole->lattice] & hole->bit) != 0;
    const Bits *allowed = stays ? star->goals[player] : star->rests[player];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const Hole *end = &star->holes[ends[i]];
        if ((allowed[end->lattice] & end->bit) != 0)
            ends[kept++] = ends[i];
    }
    return kept;
}

/* The legal moves of the player to move. A pass counts as one. */
static uint64_t count_moves(const FastStar *star)
{
    const int player = star->position.turn;
    const uint8_t *marbles = star->marbles[player];
    const bool is_limited = limits_ends(star->profile);
    uint8_t ends[CC_HOLES];
    int count = 0;
    for (int i = 0; i < star->marble_counts[player]; i++) {
        if (is_limited)
            count += list_ends(star, marbles[i], ends);
        else
            count += star->empty_neighbours[marbles[i]] +
                     count_bits(chains_from(star, &star->holes[marbles[i]], player));
    }
    return count > 0 ? (uint64_t)count : 1;
}

static void add_holes(Holes *set, const Holes *more)
{
    set->halves[0] |= more->halves[0];
    set->halves[1] |= more->halves[1];
}

static bool has_hole(const Holes *set, int hole)
{
    return set->halves[hole / 64] >> hole % 64 & 1;
}

/* The holes on which a player's moves depend: a change in any other leaves them as they are. */
static Holes relevant_holes(const FastStar *star, int player)
{
    Holes set = {{0, 0}};
    for (int i = 0; i < star->marble_counts[player]; i++) {
        const Hole *hole = &star->holes[star->marbles[player][i]];
        add_holes(&set, &hole->surroundings);
        for (Bits hops = chains_from(star, hole, player); hops != 0; hops &= hops - 1)
            add_holes(&set, &star->holes[first_hole(star, hole->lattice, hops)].surroundings);
    }
    return set;
}

/* ---- Counting ---- */

/* Whether the corner is full, and holds a marble of the player whose goal it is. */
static bool is_filled_goal(const CcProfile *profile, const CcBoard *board, int corner)
{
    bool has_own = false;
    for (int hole = 0; hole < CC_HOLES; hole++) {
        if (!cc_is_in_corner(profile, corner, hole))
            continue;
        if (!cc_is_occupied(board, hole))
            return false;
        has_own |= board->owners[hole] == cc_goal_of(corner);
    }
    return has_own;
}

static bool may_be_won(const CcProfile *profile, const CcBoard *board)
{
    for (int corner = 1; corner <= CC_CORNERS; corner++) {
        if (is_filled_goal(profile, board, corner))
            return true;
    }
    return false;
}

/* Long jumps, and positions in which a player may have finished, are left to the plain rules. */
static bool can_count(const CcProfile *profile, const CcPosition *position)
{
    return !profile->long_jumps && position->finishers.count == 0 &&
           !may_be_won(profile, &position->board);
}

/* Whether one more marble, in this hole, would fill a corner. */
static bool could_fill(const FastStar *star, int hole)
{
    const Tally corners = star->holes[hole].corners;
    return ((star->in_corners + corners) & corners << 7) != 0;
}

static uint64_t count_below(FastStar *star, int depth);

static uint64_t count_after_turn(FastStar *star, int depth)
{
    const int player = star->position.turn;
    star->position.turn = star->successors[player];
    uint64_t nodes = depth == 1 ? count_moves(star) : count_below(star, depth);
    star->position.turn = player;
    return nodes;
}

/* The marble has been lifted. Where it may finish a player, the plain rules hand the turn on. */
static uint64_t count_after_move(FastStar *star, int to, int depth)
{
    CcPosition *position = &star->position;
    const bool fills = could_fill(star, to);
    uint64_t nodes;
    toggle(star, to, 1);
    position->board.owners[to] = (uint8_t)position->turn;
    if (fills && may_be_won(star->profile, &position->board)) {
        CcPosition after = *position;
        cc_position_play(star->profile, &after, (CcMove){CC_NO_HOLE, CC_NO_HOLE});
        nodes = cc_perft(star->profile, &after, depth);
    } else {
        nodes = count_after_turn(star, depth);
    }
    position->board.owners[to] = CC_NOBODY;
    toggle(star, to, -1);
    return nodes;
}

/* For depth >= 2. Most moves leave the number of replies as it is, so that is counted once. */
static uint64_t count_below(FastStar *star, int depth)
{
    const int player = star->position.turn;
    const Holes relevant = depth == 2 ? relevant_holes(star, star->successors[player])
                                      : (Holes){{UINT64_MAX, UINT64_MAX}};
    const uint64_t baseline_replies = depth == 2 ? count_after_turn(star, 1) : 0;
    uint64_t nodes = 0;
    bool must_pass = true;
    for (int i = 0; i < star->marble_counts[player]; i++) {
        uint8_t *marble = &star->marbles[player][i];
        const uint8_t from = *marble;
        uint8_t ends[CC_HOLES];
        int count = list_ends(star, from, ends);
        must_pass &= count == 0;
        for (int end = count; !has_hole(&relevant, from) && end-- > 0;) {
            if (!has_hole(&relevant, ends[end]) && !could_fill(star, ends[end])) {
                nodes += baseline_replies;
                ends[end] = ends[--count];
            }
        }
        if (count == 0)
            continue;
        toggle(star, from, -1);
        star->position.board.owners[from] = CC_NOBODY;
        for (int end = 0; end < count; end++) {
            *marble = ends[end];
            nodes += count_after_move(star, ends[end], depth - 1);
        }
        *marble = from;
        star->position.board.owners[from] = (uint8_t)player;
        toggle(star, from, 1);
    }
    return must_pass ? count_after_turn(star, depth - 1) : nodes;
}

static uint64_t count_tree(const CcProfile *profile, const CcPosition *position, int depth)
{
    FastStar star = {.profile = profile, .position = *position};
    set_up(&star);
    return depth == 1 ? count_moves(&star) : count_below(&star, depth);
}

uint64_t cc_perft(const CcProfile *profile, const CcPosition *position, int depth)
{
    /* The limit ends every sequence of this length early, or none. */
    if (depth > 0 && profile->turn_limit != 0 &&
        depth > profile->turn_limit - position->turns_played)
        return 0;
    if (depth > 0 && can_count(profile, position))
        return count_tree(profile, position, depth);
    if (depth <= 1 || profile->long_jumps)
        return cc_perft_plain(profile, position, depth);

    /* The generator may yet take the positions that follow. */
    CcMoveList list;
    cc_legal_moves(profile, position, &list);
    uint64_t nodes = 0;
    for (int i = 0; i < list.count; i++) {
        CcPosition after = *position;
        cc_position_play(profile, &after, list.moves[i]);
        nodes += cc_perft(profile, &after, depth - 1);
    }
    return nodes;
}
