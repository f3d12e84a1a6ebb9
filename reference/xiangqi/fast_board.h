/*
 * The board of the fast move generator. To learn the rules, read the piece files instead.
 *
 * It is 16 by 16, with walls round the real one, so a step needs no test of bounds. Each rank and
 * file also has a bit for each of its occupied points, so a slide is a search for the next bit.
 */
#ifndef QIREF_XIANGQI_FAST_BOARD_H
#define QIREF_XIANGQI_FAST_BOARD_H

#include "qiref/xiangqi.h"

#include <stddef.h>

enum {
    FAST_ROW = 16,
    FAST_SQUARES = FAST_ROW * FAST_ROW,
    FAST_MARGIN = 3,
    FAST_MOST_OF_A_KIND = 8, /* but two horses */
    /* A square holds 0, or a kind with its side's flag. A wall has both flags and no kind. */
    FAST_KIND = 7,
    FAST_RED = 8,
    FAST_BLACK = 16,
    FAST_WALL = FAST_RED | FAST_BLACK
};

/* Much of the speed comes from copies of a function in which the side or the direction is constant.
 */
#if defined(__GNUC__) && defined(QIREF_ONE_UNIT)
#define FAST_INLINE inline __attribute__((always_inline))
#else
#define FAST_INLINE
#endif

typedef struct {
    uint8_t from;
    uint8_t to;
} FastMove;

typedef struct {
    int counts[XQ_PAWN + 1];
    uint8_t squares[XQ_PAWN + 1][FAST_MOST_OF_A_KIND];
} FastArmy;

typedef struct {
    uint8_t holds[FAST_SQUARES];
    uint8_t index[FAST_SQUARES];   /* of the piece there, among its kind */
    uint8_t palaces[FAST_SQUARES]; /* the flag of the side whose palace it is */
    /* The low half has the line in order, and the high half reversed. */
    uint32_t ranks[FAST_ROW];
    uint32_t files[FAST_ROW];
    FastArmy armies[2];
    bool heeds_check;
    XqFacing facing;
} FastBoard;

/* False for a position that it leaves to the plain rules: one that no game could reach. */
bool fast_set_up(FastBoard *board, const XqProfile *profile, const XqPosition *position);

XqPoint fast_point(int square);

static inline int fast_flag(int side)
{
    return FAST_RED << side;
}

static inline int fast_forward(int side)
{
    return side == XQ_RED ? FAST_ROW : -FAST_ROW;
}

/* The river runs between the lower and the upper half of the squares. */
static inline bool fast_is_at_home(int side, int square)
{
    return square / (FAST_SQUARES / 2) == side;
}

/* From a square to the leg of a horse's jump there, which is diagonally next to it; 0 if there is
 * no such jump. */
static inline unsigned fast_to_leg(unsigned horse, unsigned square)
{
    enum {
        MIDDLE = FAST_SQUARES
    };
    static const int8_t legs[2 * MIDDLE] = {
        [MIDDLE + 2 * FAST_ROW + 1] = FAST_ROW + 1,  [MIDDLE + FAST_ROW + 2] = FAST_ROW + 1,
        [MIDDLE + 2 * FAST_ROW - 1] = FAST_ROW - 1,  [MIDDLE + FAST_ROW - 2] = FAST_ROW - 1,
        [MIDDLE - 2 * FAST_ROW + 1] = -FAST_ROW + 1, [MIDDLE - FAST_ROW + 2] = -FAST_ROW + 1,
        [MIDDLE - 2 * FAST_ROW - 1] = -FAST_ROW - 1, [MIDDLE - FAST_ROW - 2] = -FAST_ROW - 1};
    return (unsigned)legs[MIDDLE + horse - square];
}

/* ---- Slides ---- */

/* `bits` is never 0, because of the walls. */
static inline int fast_lowest_bit(unsigned bits)
{
#ifdef __GNUC__
    return __builtin_ctz(bits);
#else
    int bit = 0;
    while (!(bits >> bit & 1))
        bit++;
    return bit;
#endif
}

enum {
    FAST_RIGHT,
    FAST_LEFT,
    FAST_UP,
    FAST_DOWN,
    FAST_DIRECTIONS
};

static inline int fast_step(int direction)
{
    return (direction < FAST_UP ? 1 : FAST_ROW) * (direction % 2 == 0 ? 1 : -1);
}

/* What lies in one direction from a square. */
typedef struct {
    unsigned start; /* the first square */
    unsigned step;
    uint32_t bits;
} FastRay;

static inline FastRay fast_ray(const FastBoard *board, unsigned square, int direction)
{
    const unsigned file = square % FAST_ROW;
    const unsigned rank = square / FAST_ROW;
    const uint32_t line = direction < FAST_UP ? board->ranks[rank] : board->files[file];
    const unsigned place = direction < FAST_UP ? file : rank;
    const unsigned step = (unsigned)fast_step(direction);
    return (FastRay){square + step, step,
                     line >> (direction % 2 == 0 ? place + 1 : 2 * FAST_ROW - place)};
}

/* The next piece or wall. Walls are three deep, so there are always three. */
static inline unsigned fast_next(FastRay *ray)
{
    const unsigned square = ray->start + ray->step * (unsigned)fast_lowest_bit(ray->bits);
    ray->bits &= ray->bits - 1;
    return square;
}

static inline unsigned fast_first(const FastBoard *board, unsigned square, int direction)
{
    FastRay ray = fast_ray(board, square, direction);
    return fast_next(&ray);
}

/* ---- Playing ---- */

static inline void fast_flip(FastBoard *board, unsigned square)
{
    static const uint32_t both_ways[FAST_ROW] = {0x80000001, 0x40000002, 0x20000004, 0x10000008,
                                                 0x08000010, 0x04000020, 0x02000040, 0x01000080,
                                                 0x00800100, 0x00400200, 0x00200400, 0x00100800,
                                                 0x00081000, 0x00042000, 0x00024000, 0x00018000};
    board->ranks[square / FAST_ROW] ^= both_ways[square % FAST_ROW];
    board->files[square % FAST_ROW] ^= both_ways[square / FAST_ROW];
}

static inline void fast_list_piece(FastBoard *board, int side, int kind, int index, uint8_t square)
{
    board->armies[side].squares[kind][index] = square;
    board->index[square] = (uint8_t)index;
}

/* Returns what it took. */
static inline uint8_t fast_play(FastBoard *board, int side, FastMove move)
{
    const uint8_t piece = board->holds[move.from];
    const uint8_t taken = board->holds[move.to];
    if (taken != 0) {
        FastArmy *enemy = &board->armies[!side];
        const int kind = taken & FAST_KIND;
        fast_list_piece(board, !side, kind, board->index[move.to],
                        enemy->squares[kind][--enemy->counts[kind]]);
    } else {
        fast_flip(board, move.to);
    }
    fast_flip(board, move.from);
    fast_list_piece(board, side, piece & FAST_KIND, board->index[move.from], move.to);
    board->holds[move.to] = piece;
    board->holds[move.from] = 0;
    return taken;
}

/* The order among the enemy's pieces of the taken kind may change. */
static inline void fast_take_back(FastBoard *board, int side, FastMove move, uint8_t taken)
{
    const uint8_t piece = board->holds[move.to];
    fast_list_piece(board, side, piece & FAST_KIND, board->index[move.to], move.from);
    fast_flip(board, move.from);
    if (taken != 0)
        fast_list_piece(board, !side, taken & FAST_KIND,
                        board->armies[!side].counts[taken & FAST_KIND]++, move.to);
    else
        fast_flip(board, move.to);
    board->holds[move.from] = piece;
    board->holds[move.to] = taken;
}

#endif
