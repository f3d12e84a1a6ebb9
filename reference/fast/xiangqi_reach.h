/* Where pieces can go, whatever becomes of their general. Each rule is here twice: once to list
 * moves, and once to count them without a branch. */
#ifndef QIREF_FAST_XIANGQI_REACH_H
#define QIREF_FAST_XIANGQI_REACH_H

#include "xiangqi_board.h"

static const int diagonals[] = {FAST_ROW + 1, FAST_ROW - 1, -FAST_ROW + 1, -FAST_ROW - 1};

typedef struct {
    const FastBoard *board;
    int own; /* the side's flag, which walls have too */
    unsigned from;
    FastMove *end;
} FastMoveWriter;

/* To avoid a branch, the move is always written, and the list's end passes it only if it counts. */
static FAST_INLINE void write_if_open(FastMoveWriter *writer, unsigned to, bool is_open)
{
    *writer->end = (FastMove){(uint8_t)writer->from, (uint8_t)to};
    writer->end += is_open & !(writer->board->holds[to] & writer->own);
}

static FAST_INLINE void list_slide(FastMoveWriter *writer, int direction, bool is_cannon)
{
    FastRay ray = fast_ray(writer->board, writer->from, direction);
    const unsigned stop = fast_next(&ray);
    for (unsigned to = ray.start; to != stop; to += ray.step)
        *writer->end++ = (FastMove){(uint8_t)writer->from, (uint8_t)to};
    write_if_open(writer, is_cannon ? fast_next(&ray) : stop, true);
}

static FAST_INLINE void list_leap(FastMoveWriter *writer, int side, int kind, int direction)
{
    const FastBoard *board = writer->board;
    const unsigned ahead = writer->from + (unsigned)fast_step(direction);
    const unsigned diagonal = writer->from + (unsigned)diagonals[direction];
    if (kind == XQ_HORSE) {
        const unsigned beyond = ahead + (unsigned)fast_step(direction);
        const unsigned aside = (unsigned)fast_step(direction ^ FAST_UP);
        write_if_open(writer, beyond + aside, board->holds[ahead] == 0);
        write_if_open(writer, beyond - aside, board->holds[ahead] == 0);
    } else if (kind == XQ_ELEPHANT) {
        const unsigned to = diagonal + (unsigned)diagonals[direction];
        write_if_open(writer, to, board->holds[diagonal] == 0 && fast_is_at_home(side, (int)to));
    } else {
        const unsigned to = kind == XQ_ADVISOR ? diagonal : ahead;
        write_if_open(writer, to, board->palaces[to] != 0);
    }
}

static FAST_INLINE FastMove *list_piece(const FastBoard *board, int side, int kind, unsigned from,
                                        FastMove *moves)
{
    FastMoveWriter writer = {board, fast_flag(side), from, moves};
    if (kind == XQ_PAWN) {
        write_if_open(&writer, from + (unsigned)fast_forward(side), true);
        write_if_open(&writer, from + 1, !fast_is_at_home(side, (int)from));
        write_if_open(&writer, from - 1, !fast_is_at_home(side, (int)from));
    } else if (kind == XQ_ROOK || kind == XQ_CANNON) {
        list_slide(&writer, FAST_RIGHT, kind == XQ_CANNON);
        list_slide(&writer, FAST_LEFT, kind == XQ_CANNON);
        list_slide(&writer, FAST_UP, kind == XQ_CANNON);
        list_slide(&writer, FAST_DOWN, kind == XQ_CANNON);
    } else {
        for (int direction = 0; direction < FAST_DIRECTIONS; direction++)
            list_leap(&writer, side, kind, direction);
    }
    return writer.end;
}

/* Lists the moves of the piece on a square, and returns the end of the list. */
static FastMove *fast_list_reach(const FastBoard *board, int side, unsigned from, FastMove *moves)
{
    return list_piece(board, side, board->holds[from] & FAST_KIND, from, moves);
}

/* The moves of all the side's pieces but the general. */
static FastMove *fast_list_army(const FastBoard *board, int side, FastMove *moves)
{
    const FastArmy *army = &board->armies[side];
    for (int kind = XQ_ADVISOR; kind <= XQ_PAWN; kind++) {
        for (int i = 0; i < army->counts[kind]; i++)
            moves = list_piece(board, side, kind, army->squares[kind][i], moves);
    }
    return moves;
}

/* ---- Moves to one square ---- */

static FAST_INLINE FastMove *write_move_if(bool can, unsigned from, unsigned to, FastMove *moves)
{
    *moves = (FastMove){(uint8_t)from, (uint8_t)to};
    return moves + can;
}

static FAST_INLINE FastMove *list_slides_to(const FastBoard *board, int own, unsigned to,
                                            int direction, FastMove *moves)
{
    FastRay ray = fast_ray(board, to, direction);
    const unsigned first = fast_next(&ray);
    const int piece = board->holds[first];
    if (board->holds[to] == 0)
        return write_move_if((piece == (own | XQ_ROOK)) | (piece == (own | XQ_CANNON)), first, to,
                             moves);
    const unsigned second = fast_next(&ray);
    moves = write_move_if(piece == (own | XQ_ROOK), first, to, moves);
    return write_move_if(board->holds[second] == (own | XQ_CANNON), second, to, moves);
}

/* Of all the side's pieces but the general. */
static FAST_INLINE FastMove *fast_list_moves_to(const FastBoard *board, int side, unsigned to,
                                                FastMove *moves)
{
    const FastArmy *army = &board->armies[side];
    const uint8_t *holds = board->holds;
    const int own = fast_flag(side);
    if (army->counts[XQ_ROOK] + army->counts[XQ_CANNON] != 0) {
        moves = list_slides_to(board, own, to, FAST_RIGHT, moves);
        moves = list_slides_to(board, own, to, FAST_LEFT, moves);
        moves = list_slides_to(board, own, to, FAST_UP, moves);
        moves = list_slides_to(board, own, to, FAST_DOWN, moves);
    }
    for (int i = 0; i < army->counts[XQ_HORSE]; i++) {
        const unsigned to_leg = fast_to_leg(army->squares[XQ_HORSE][i], to);
        if (to_leg != 0)
            moves = write_move_if(holds[to + to_leg] == 0, army->squares[XQ_HORSE][i], to, moves);
    }
    const unsigned behind = to - (unsigned)fast_forward(side);
    moves = write_move_if(holds[behind] == (own | XQ_PAWN), behind, to, moves);
    if (!fast_is_at_home(side, (int)to)) {
        moves = write_move_if(holds[to + 1] == (own | XQ_PAWN), to + 1, to, moves);
        return write_move_if(holds[to - 1] == (own | XQ_PAWN), to - 1, to, moves);
    }
    for (int direction = 0; direction < FAST_DIRECTIONS; direction++) {
        const unsigned near = to + (unsigned)diagonals[direction];
        const unsigned far = near + (unsigned)diagonals[direction];
        if (holds[near] == (own | XQ_ADVISOR))
            moves = write_move_if(board->palaces[to] != 0, near, to, moves);
        else if (holds[far] == (own | XQ_ELEPHANT))
            moves = write_move_if(holds[near] == 0, far, to, moves);
    }
    return moves;
}

/* ---- Counting ---- */

static FAST_INLINE int can_land(const uint8_t *square, int own)
{
    return !(*square & own);
}

static FAST_INLINE int count_slide(const FastBoard *board, unsigned from, int direction, int own,
                                   bool is_cannon)
{
    FastRay ray = fast_ray(board, from, direction);
    const int quiet = fast_lowest_bit(ray.bits);
    if (is_cannon)
        fast_next(&ray);
    return quiet + can_land(board->holds + fast_next(&ray), own);
}

static FAST_INLINE int count_slides(const FastBoard *board, unsigned from, int own, bool is_cannon)
{
    return count_slide(board, from, FAST_RIGHT, own, is_cannon) +
           count_slide(board, from, FAST_LEFT, own, is_cannon) +
           count_slide(board, from, FAST_UP, own, is_cannon) +
           count_slide(board, from, FAST_DOWN, own, is_cannon);
}

static FAST_INLINE int count_over_leg(const uint8_t *from, ptrdiff_t step, ptrdiff_t aside, int own)
{
    return !(from[step] & FAST_KIND) *
           (can_land(from + 2 * step + aside, own) + can_land(from + 2 * step - aside, own));
}

static FAST_INLINE int count_over_eye(const uint8_t *from, ptrdiff_t step, int own)
{
    return !((from[step] & FAST_KIND) | (from[2 * step] & own));
}

/* The moves of the rooks and the cannons. */
static FAST_INLINE int fast_count_slides(const FastBoard *board, int side)
{
    const FastArmy *army = &board->armies[side];
    int count = 0;
    for (int i = 0; i < army->counts[XQ_ROOK]; i++)
        count += count_slides(board, army->squares[XQ_ROOK][i], fast_flag(side), false);
    for (int i = 0; i < army->counts[XQ_CANNON]; i++)
        count += count_slides(board, army->squares[XQ_CANNON][i], fast_flag(side), true);
    return count;
}

/* Marks the horses' legs and the elephants' eyes. An enemy move that takes nothing and touches none
 * of them leaves the leaps as they are. */
static FAST_INLINE void fast_mark_legs(const FastBoard *board, int side, bool is_leg[FAST_SQUARES])
{
    const FastArmy *army = &board->armies[side];
    for (int direction = 0; direction < FAST_DIRECTIONS; direction++) {
        for (int i = 0; i < army->counts[XQ_HORSE]; i++)
            is_leg[army->squares[XQ_HORSE][i] + fast_step(direction)] = true;
        for (int i = 0; i < army->counts[XQ_ELEPHANT]; i++)
            is_leg[army->squares[XQ_ELEPHANT][i] + diagonals[direction]] = true;
    }
}

/* The moves of the horses, elephants, advisors and pawns. The caller may bar an empty square by
 * putting the side's flag there with no kind, and moves to it are then left out. */
static FAST_INLINE int fast_count_leaps(const FastBoard *board, int side)
{
    const FastArmy *army = &board->armies[side];
    const int own = fast_flag(side);
    const int forward = fast_forward(side);
    int count = 0;
    for (int i = 0; i < army->counts[XQ_HORSE]; i++) {
        const uint8_t *from = board->holds + army->squares[XQ_HORSE][i];
        count += count_over_leg(from, 1, FAST_ROW, own) + count_over_leg(from, -1, FAST_ROW, own) +
                 count_over_leg(from, FAST_ROW, 1, own) + count_over_leg(from, -FAST_ROW, 1, own);
    }
    for (int i = 0; i < army->counts[XQ_ELEPHANT]; i++) {
        const int square = army->squares[XQ_ELEPHANT][i];
        const uint8_t *from = board->holds + square;
        count +=
            count_over_eye(from, -forward + 1, own) + count_over_eye(from, -forward - 1, own) +
            fast_is_at_home(side, square + 2 * forward) *
                (count_over_eye(from, forward + 1, own) + count_over_eye(from, forward - 1, own));
    }
    for (int i = 0; i < army->counts[XQ_ADVISOR]; i++) {
        for (int direction = 0; direction < FAST_DIRECTIONS; direction++) {
            const int to = army->squares[XQ_ADVISOR][i] + diagonals[direction];
            count += (board->palaces[to] & ~board->holds[to]) >> 3 >> side;
        }
    }
    for (int i = 0; i < army->counts[XQ_PAWN]; i++) {
        const int square = army->squares[XQ_PAWN][i];
        const uint8_t *from = board->holds + square;
        count += can_land(from + forward, own);
        if (!fast_is_at_home(side, square))
            count += can_land(from + 1, own) + can_land(from - 1, own);
    }
    return count;
}

/* A slide meets each of the two lines through the square once at most. */
static FAST_INLINE int count_crossings(const FastBoard *board, unsigned from, unsigned square,
                                       int own)
{
    const unsigned on_file = from - from % FAST_ROW + square % FAST_ROW;
    const unsigned on_rank = square - square % FAST_ROW + from % FAST_ROW;
    int count = 0;
    if (board->holds[on_file] == own)
        count += fast_first(board, on_file, FAST_LEFT) == from ||
                 fast_first(board, on_file, FAST_RIGHT) == from;
    if (board->holds[on_rank] == own)
        count += fast_first(board, on_rank, FAST_DOWN) == from ||
                 fast_first(board, on_rank, FAST_UP) == from;
    return count;
}

/* The slides that end on barred squares, all of which lie on the lines through `square`. */
static FAST_INLINE int fast_count_barred_slides(const FastBoard *board, int side, unsigned square)
{
    const FastArmy *army = &board->armies[side];
    int count = 0;
    for (int kind = XQ_ROOK; kind <= XQ_CANNON; kind++) {
        for (int i = 0; i < army->counts[kind]; i++)
            count += count_crossings(board, army->squares[kind][i], square, fast_flag(side));
    }
    return count;
}

#endif
