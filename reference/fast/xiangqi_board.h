/*
 * The board of Xiangqi's fast move generator.
 *
 * It is 16 by 16, with walls round the real one, so a step needs no test of bounds. Each rank and
 * file also has a bit for each of its occupied points, so a slide is a search for the next bit.
 */
#ifndef QIREF_FAST_XIANGQI_BOARD_H
#define QIREF_FAST_XIANGQI_BOARD_H

#include "xiangqi/board.h"
#include "xiangqi/facing.h"

#include <stddef.h>
#include <string.h>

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

/* Much of the speed comes from inlined copies in which the side or the direction is constant. Only
 * a Release build forces them, since they are slow to compile. */
#if defined(__GNUC__) && defined(QIREF_FORCE_INLINE)
#define FAST_INLINE inline __attribute__((always_inline))
#else
#define FAST_INLINE inline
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

static FAST_INLINE int fast_flag(int side)
{
    return FAST_RED << side;
}

static FAST_INLINE int fast_forward(int side)
{
    return side == XQ_RED ? FAST_ROW : -FAST_ROW;
}

/* The river runs between the lower and the upper half of the squares. */
static FAST_INLINE bool fast_is_at_home(int side, int square)
{
    return square / (FAST_SQUARES / 2) == side;
}

/* From a square to the leg of a horse's jump there, which is diagonally next to it; 0 if there is
 * no such jump. */
static FAST_INLINE unsigned fast_to_leg(unsigned horse, unsigned square)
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
static FAST_INLINE int fast_lowest_bit(unsigned bits)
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

static FAST_INLINE int fast_step(int direction)
{
    return (direction < FAST_UP ? 1 : FAST_ROW) * (direction % 2 == 0 ? 1 : -1);
}

/* What lies in one direction from a square. */
typedef struct {
    unsigned start; /* the first square */
    unsigned step;
    uint32_t bits;
} FastRay;

static FAST_INLINE FastRay fast_ray(const FastBoard *board, unsigned square, int direction)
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
static FAST_INLINE unsigned fast_next(FastRay *ray)
{
    const unsigned square = ray->start + ray->step * (unsigned)fast_lowest_bit(ray->bits);
    ray->bits &= ray->bits - 1;
    return square;
}

static FAST_INLINE unsigned fast_first(const FastBoard *board, unsigned square, int direction)
{
    FastRay ray = fast_ray(board, square, direction);
    return fast_next(&ray);
}

/* ---- Playing ---- */

static FAST_INLINE void fast_flip(FastBoard *board, unsigned square)
{
    static const uint32_t both_ways[FAST_ROW] = {0x80000001, 0x40000002, 0x20000004, 0x10000008,
                                                 0x08000010, 0x04000020, 0x02000040, 0x01000080,
                                                 0x00800100, 0x00400200, 0x00200400, 0x00100800,
                                                 0x00081000, 0x00042000, 0x00024000, 0x00018000};
    board->ranks[square / FAST_ROW] ^= both_ways[square % FAST_ROW];
    board->files[square % FAST_ROW] ^= both_ways[square / FAST_ROW];
}

static FAST_INLINE void fast_list_piece(FastBoard *board, int side, int kind, int index,
                                        uint8_t square)
{
    board->armies[side].squares[kind][index] = square;
    board->index[square] = (uint8_t)index;
}

/* Returns what it took. */
static FAST_INLINE uint8_t fast_play(FastBoard *board, int side, FastMove move)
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
static FAST_INLINE void fast_take_back(FastBoard *board, int side, FastMove move, uint8_t taken)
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

/* ---- Setting up ---- */

static FAST_INLINE uint8_t square_of(XqPoint point)
{
    return (uint8_t)((point.rank + FAST_MARGIN) * FAST_ROW + point.file + FAST_MARGIN);
}

static FAST_INLINE XqPoint fast_point(int square)
{
    return (XqPoint){square % FAST_ROW - FAST_MARGIN, square / FAST_ROW - FAST_MARGIN};
}

static FAST_INLINE bool is_in_its_area(XqPiece piece, XqPoint point)
{
    if (piece.kind == XQ_GENERAL || piece.kind == XQ_ADVISOR)
        return xq_is_in_palace((XqSide)piece.side, point);
    return piece.kind != XQ_ELEPHANT || !xq_is_across_river((XqSide)piece.side, point);
}

/* False for a position that it leaves to the plain rules: one that no game could reach. */
static bool fast_set_up(FastBoard *board, const XqProfile *profile, const XqPosition *position)
{
    *board = (FastBoard){.heeds_check = profile->name != XQ_KING_CAPTURE,
                         .facing = xq_facing_option(profile)};
    memset(board->holds, FAST_WALL, sizeof board->holds);
    for (int line = 0; line < FAST_ROW; line++)
        board->ranks[line] = board->files[line] = UINT32_MAX;

    for (int n = 0; n < XQ_POINTS; n++) {
        const XqPoint point = xq_nth_point(n);
        const XqPiece piece = xq_piece_at(&position->board, point);
        const uint8_t square = square_of(point);
        board->palaces[square] = (uint8_t)(xq_is_in_palace(XQ_RED, point) * FAST_RED +
                                           xq_is_in_palace(XQ_BLACK, point) * FAST_BLACK);
        board->holds[square] =
            (uint8_t)(piece.kind != XQ_EMPTY ? piece.kind | fast_flag(piece.side) : 0);
        if (piece.kind == XQ_EMPTY) {
            fast_flip(board, square);
            continue;
        }
        int *count = &board->armies[piece.side].counts[piece.kind];
        if (*count == (piece.kind == XQ_HORSE ? 2 : FAST_MOST_OF_A_KIND) ||
            !is_in_its_area(piece, point))
            return false;
        fast_list_piece(board, piece.side, piece.kind, (*count)++, square);
    }
    return !position->general_taken && board->armies[XQ_RED].counts[XQ_GENERAL] == 1 &&
           board->armies[XQ_BLACK].counts[XQ_GENERAL] == 1;
}

#endif
