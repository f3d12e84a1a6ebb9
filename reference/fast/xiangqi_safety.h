/* What endangers a general, found once for a position so that most moves need no test. */
#ifndef QIREF_FAST_XIANGQI_SAFETY_H
#define QIREF_FAST_XIANGQI_SAFETY_H

#include "xiangqi_board.h"

/* Each line may hold two own pieces before a cannon, and each diagonal neighbour is a leg. */
enum {
    FAST_MOST_PINNED = 3 * FAST_DIRECTIONS,
    FAST_MOST_GAPS = XQ_FILES + XQ_RANKS
};

/* A square of 0 is none. Facing generals count as check. */
typedef struct {
    int side;
    unsigned general;
    /* A bit for each line with an enemy rook or cannon on it, and for the enemy general's file. */
    unsigned ranks;
    unsigned files;

    /* Of one check, if there are any. A horse's is blocked on its leg, and a line's on any point
     * from the general toward the checker. */
    unsigned checker;
    unsigned first_block;
    unsigned step;
    unsigned screen;

    int pinned_count;
    uint8_t pinned[FAST_MOST_PINNED]; /* none twice */
    int gap_count;
    uint8_t gaps[FAST_MOST_GAPS]; /* empty points on which any piece would be a cannon's screen */
} FastDangers;

/* The square of an enemy pawn that attacks a palace point, or 0. Any pawn there is over the river.
 */
static FAST_INLINE unsigned attacking_pawn(const FastBoard *board, int side, unsigned square)
{
    if (board->armies[!side].counts[XQ_PAWN] == 0)
        return 0;
    const int pawn = fast_flag(!side) | XQ_PAWN;
    const unsigned ahead = square + (unsigned)fast_forward(side);
    if (board->holds[ahead] == pawn)
        return ahead;
    if (board->holds[square + 1] == pawn)
        return square + 1;
    return board->holds[square - 1] == pawn ? square - 1 : 0;
}

/* The enemy general counts as a rook, since the palaces share no rank. */
static FAST_INLINE bool attacks_like_rook(int piece, int enemy)
{
    return (piece == (enemy | XQ_ROOK)) | (piece == (enemy | XQ_GENERAL));
}

static FAST_INLINE bool is_attacked_along(const FastBoard *board, int enemy, unsigned square,
                                          int direction)
{
    FastRay ray = fast_ray(board, square, direction);
    const int first = board->holds[fast_next(&ray)];
    return attacks_like_rook(first, enemy) || board->holds[fast_next(&ray)] == (enemy | XQ_CANNON);
}

/* Whether the general would be attacked on that square. Enemy pieces may have been taken since the
 * dangers were found, but none has moved. */
static FAST_INLINE bool fast_is_attacked(const FastBoard *board, const FastDangers *dangers,
                                         unsigned square)
{
    const int side = dangers->side;
    const int enemy = fast_flag(!side);
    if ((dangers->files >> square % FAST_ROW & 1) &&
        (is_attacked_along(board, enemy, square, FAST_UP) ||
         is_attacked_along(board, enemy, square, FAST_DOWN)))
        return true;
    /* The analyzer tries a side with no general, which fast_set_up refuses.
     * NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult) */
    if ((dangers->ranks >> square / FAST_ROW & 1) &&
        (is_attacked_along(board, enemy, square, FAST_RIGHT) ||
         is_attacked_along(board, enemy, square, FAST_LEFT)))
        return true;
    const FastArmy *army = &board->armies[!side];
    for (int i = 0; i < army->counts[XQ_HORSE]; i++) {
        const unsigned horse = army->squares[XQ_HORSE][i];
        const unsigned to_leg = fast_to_leg(horse, square);
        if (to_leg != 0 && board->holds[square + to_leg] == 0 && (board->holds[horse] & enemy))
            return true;
    }
    return attacking_pawn(board, side, square) != 0;
}

static bool fast_generals_face(const FastBoard *board)
{
    const FastArmy *red = &board->armies[XQ_RED];
    const FastArmy *black = &board->armies[XQ_BLACK];
    return red->counts[XQ_GENERAL] + black->counts[XQ_GENERAL] == 2 &&
           fast_first(board, red->squares[XQ_GENERAL][0], FAST_UP) == black->squares[XQ_GENERAL][0];
}

static FAST_INLINE void note_pin(const FastBoard *board, unsigned square, FastDangers *dangers)
{
    if ((board->holds[square] & FAST_WALL) == fast_flag(dangers->side))
        dangers->pinned[dangers->pinned_count++] = (uint8_t)square;
}

static FAST_INLINE void note_check(FastDangers *dangers, unsigned checker, unsigned first_block,
                                   unsigned step, unsigned screen)
{
    dangers->checker = checker;
    dangers->first_block = first_block;
    dangers->step = step;
    dangers->screen = screen;
}

static FAST_INLINE void look_along(const FastBoard *board, int direction, FastDangers *dangers)
{
    const int enemy = fast_flag(!dangers->side);
    const int cannon = enemy | XQ_CANNON;
    FastRay ray = fast_ray(board, dangers->general, direction);
    const unsigned first = fast_next(&ray);
    if (board->holds[first] == FAST_WALL)
        return;
    const unsigned second = fast_next(&ray);
    if (attacks_like_rook(board->holds[first], enemy)) {
        note_check(dangers, first, ray.start, ray.step, 0);
    } else if (board->holds[second] == cannon) {
        note_check(dangers, second, ray.start, ray.step, first);
    } else if (board->holds[first] == cannon) {
        /* The bound is never reached. Without it, GCC 12 warns of an overflow at -O3. */
        for (unsigned gap = ray.start; gap != first && dangers->gap_count < FAST_MOST_GAPS;
             gap += ray.step)
            dangers->gaps[dangers->gap_count++] = (uint8_t)gap;
    }
    if (board->holds[fast_next(&ray)] == cannon) {
        note_pin(board, first, dangers);
        note_pin(board, second, dangers);
    } else if (attacks_like_rook(board->holds[second], enemy)) {
        note_pin(board, first, dangers);
    }
}

static FAST_INLINE void note_lines(const FastArmy *enemy, int kind, FastDangers *dangers)
{
    for (int i = 0; i < enemy->counts[kind]; i++) {
        dangers->ranks |= 1U << enemy->squares[kind][i] / FAST_ROW;
        dangers->files |= 1U << enemy->squares[kind][i] % FAST_ROW;
    }
}

static FAST_INLINE void fast_find_dangers(const FastBoard *board, int side, FastDangers *dangers)
{
    const FastArmy *enemy = &board->armies[!side];
    const unsigned general = board->armies[side].squares[XQ_GENERAL][0];
    const unsigned pawn = attacking_pawn(board, side, general);
    dangers->side = side;
    dangers->general = general;
    dangers->ranks = 0;
    dangers->files = 1U << enemy->squares[XQ_GENERAL][0] % FAST_ROW;
    dangers->pinned_count = dangers->gap_count = 0;
    note_check(dangers, pawn, pawn, 0, 0);
    note_lines(enemy, XQ_ROOK, dangers);
    note_lines(enemy, XQ_CANNON, dangers);
    if (dangers->ranks >> general / FAST_ROW & 1) {
        look_along(board, FAST_RIGHT, dangers);
        look_along(board, FAST_LEFT, dangers);
    }
    if (dangers->files >> general % FAST_ROW & 1) {
        look_along(board, FAST_UP, dangers);
        look_along(board, FAST_DOWN, dangers);
    }
    unsigned last_leg = 0; /* two horses may share one */
    for (int i = 0; i < enemy->counts[XQ_HORSE]; i++) {
        const unsigned horse = enemy->squares[XQ_HORSE][i];
        const unsigned leg = general + fast_to_leg(horse, general);
        if (leg == general || leg == last_leg)
            continue;
        last_leg = leg;
        if (board->holds[leg] == 0)
            note_check(dangers, horse, leg, horse - leg, 0);
        else
            note_pin(board, leg, dangers);
    }
}

#endif
