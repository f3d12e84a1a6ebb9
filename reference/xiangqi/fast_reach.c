#include "fast_reach.h"

static const int diagonals[] = {FAST_ROW + 1, FAST_ROW - 1, -FAST_ROW + 1, -FAST_ROW - 1};

typedef struct {
    const FastBoard *board;
    int own; /* the side's flag, which walls have too */
    unsigned from;
    FastMove *end;
} FastListing;

/* It writes the move either way, and keeps it by moving on. */
static inline void offer(FastListing *listing, unsigned to, bool is_open)
{
    *listing->end = (FastMove){(uint8_t)listing->from, (uint8_t)to};
    listing->end += is_open & !(listing->board->holds[to] & listing->own);
}

static inline void list_slide(FastListing *listing, int direction, bool is_cannon)
{
    FastRay ray = fast_ray(listing->board, listing->from, direction);
    const unsigned stop = fast_next(&ray);
    for (unsigned to = ray.start; to != stop; to += ray.step)
        *listing->end++ = (FastMove){(uint8_t)listing->from, (uint8_t)to};
    offer(listing, is_cannon ? fast_next(&ray) : stop, true);
}

static inline void list_leap(FastListing *listing, int side, int kind, int direction)
{
    const FastBoard *board = listing->board;
    const unsigned ahead = listing->from + (unsigned)fast_step(direction);
    const unsigned aslant = listing->from + (unsigned)diagonals[direction];
    if (kind == XQ_HORSE) {
        const unsigned beyond = ahead + (unsigned)fast_step(direction);
        const unsigned aside = (unsigned)fast_step(direction ^ FAST_UP);
        offer(listing, beyond + aside, board->holds[ahead] == 0);
        offer(listing, beyond - aside, board->holds[ahead] == 0);
    } else if (kind == XQ_ELEPHANT) {
        const unsigned to = aslant + (unsigned)diagonals[direction];
        offer(listing, to, board->holds[aslant] == 0 && fast_is_at_home(side, (int)to));
    } else {
        const unsigned to = kind == XQ_ADVISOR ? aslant : ahead;
        offer(listing, to, board->palaces[to] != 0);
    }
}

static inline FastMove *list_piece(const FastBoard *board, int side, int kind, unsigned from,
                                   FastMove *moves)
{
    FastListing listing = {board, fast_flag(side), from, moves};
    if (kind == XQ_PAWN) {
        offer(&listing, from + (unsigned)fast_forward(side), true);
        offer(&listing, from + 1, !fast_is_at_home(side, (int)from));
        offer(&listing, from - 1, !fast_is_at_home(side, (int)from));
    } else if (kind == XQ_ROOK || kind == XQ_CANNON) {
        list_slide(&listing, FAST_RIGHT, kind == XQ_CANNON);
        list_slide(&listing, FAST_LEFT, kind == XQ_CANNON);
        list_slide(&listing, FAST_UP, kind == XQ_CANNON);
        list_slide(&listing, FAST_DOWN, kind == XQ_CANNON);
    } else {
        for (int direction = 0; direction < FAST_DIRECTIONS; direction++)
            list_leap(&listing, side, kind, direction);
    }
    return listing.end;
}

FastMove *fast_list_reach(const FastBoard *board, int side, unsigned from, FastMove *moves)
{
    return list_piece(board, side, board->holds[from] & FAST_KIND, from, moves);
}

FastMove *fast_list_army(const FastBoard *board, int side, FastMove *moves)
{
    const FastArmy *army = &board->armies[side];
    for (int kind = XQ_ADVISOR; kind <= XQ_PAWN; kind++) {
        for (int i = 0; i < army->counts[kind]; i++)
            moves = list_piece(board, side, kind, army->squares[kind][i], moves);
    }
    return moves;
}

/* ---- Arriving ---- */

static inline FastMove *arrive_if(bool can, unsigned from, unsigned to, FastMove *moves)
{
    *moves = (FastMove){(uint8_t)from, (uint8_t)to};
    return moves + can;
}

static FAST_INLINE FastMove *arrive_along(const FastBoard *board, int own, unsigned to,
                                          int direction, FastMove *moves)
{
    FastRay ray = fast_ray(board, to, direction);
    const unsigned first = fast_next(&ray);
    const int piece = board->holds[first];
    if (board->holds[to] == 0)
        return arrive_if((piece == (own | XQ_ROOK)) | (piece == (own | XQ_CANNON)), first, to,
                         moves);
    const unsigned second = fast_next(&ray);
    moves = arrive_if(piece == (own | XQ_ROOK), first, to, moves);
    return arrive_if(board->holds[second] == (own | XQ_CANNON), second, to, moves);
}

FAST_INLINE FastMove *fast_list_arrivals(const FastBoard *board, int side, unsigned to,
                                         FastMove *moves)
{
    const FastArmy *army = &board->armies[side];
    const uint8_t *holds = board->holds;
    const int own = fast_flag(side);
    if (army->counts[XQ_ROOK] + army->counts[XQ_CANNON] != 0) {
        moves = arrive_along(board, own, to, FAST_RIGHT, moves);
        moves = arrive_along(board, own, to, FAST_LEFT, moves);
        moves = arrive_along(board, own, to, FAST_UP, moves);
        moves = arrive_along(board, own, to, FAST_DOWN, moves);
    }
    for (int i = 0; i < army->counts[XQ_HORSE]; i++) {
        const unsigned to_leg = fast_to_leg(army->squares[XQ_HORSE][i], to);
        if (to_leg != 0)
            moves = arrive_if(holds[to + to_leg] == 0, army->squares[XQ_HORSE][i], to, moves);
    }
    const unsigned behind = to - (unsigned)fast_forward(side);
    moves = arrive_if(holds[behind] == (own | XQ_PAWN), behind, to, moves);
    if (!fast_is_at_home(side, (int)to)) {
        moves = arrive_if(holds[to + 1] == (own | XQ_PAWN), to + 1, to, moves);
        return arrive_if(holds[to - 1] == (own | XQ_PAWN), to - 1, to, moves);
    }
    for (int direction = 0; direction < FAST_DIRECTIONS; direction++) {
        const unsigned near = to + (unsigned)diagonals[direction];
        const unsigned far = near + (unsigned)diagonals[direction];
        if (holds[near] == (own | XQ_ADVISOR))
            moves = arrive_if(board->palaces[to] != 0, near, to, moves);
        else if (holds[far] == (own | XQ_ELEPHANT))
            moves = arrive_if(holds[near] == 0, far, to, moves);
    }
    return moves;
}

/* ---- Counting ---- */

static inline int lands(const uint8_t *square, int own)
{
    return !(*square & own);
}

static inline int count_slide(const FastBoard *board, unsigned from, int direction, int own,
                              bool is_cannon)
{
    FastRay ray = fast_ray(board, from, direction);
    const int quiet = fast_lowest_bit(ray.bits);
    if (is_cannon)
        fast_next(&ray);
    return quiet + lands(board->holds + fast_next(&ray), own);
}

static FAST_INLINE int count_slides(const FastBoard *board, unsigned from, int own, bool is_cannon)
{
    return count_slide(board, from, FAST_RIGHT, own, is_cannon) +
           count_slide(board, from, FAST_LEFT, own, is_cannon) +
           count_slide(board, from, FAST_UP, own, is_cannon) +
           count_slide(board, from, FAST_DOWN, own, is_cannon);
}

static inline int count_over_leg(const uint8_t *from, ptrdiff_t step, ptrdiff_t aside, int own)
{
    return !(from[step] & FAST_KIND) *
           (lands(from + 2 * step + aside, own) + lands(from + 2 * step - aside, own));
}

static inline int count_over_eye(const uint8_t *from, ptrdiff_t step, int own)
{
    return !((from[step] & FAST_KIND) | (from[2 * step] & own));
}

FAST_INLINE int fast_count_slides(const FastBoard *board, int side)
{
    const FastArmy *army = &board->armies[side];
    int count = 0;
    for (int i = 0; i < army->counts[XQ_ROOK]; i++)
        count += count_slides(board, army->squares[XQ_ROOK][i], fast_flag(side), false);
    for (int i = 0; i < army->counts[XQ_CANNON]; i++)
        count += count_slides(board, army->squares[XQ_CANNON][i], fast_flag(side), true);
    return count;
}

FAST_INLINE void fast_mark_legs(const FastBoard *board, int side, bool is_leg[FAST_SQUARES])
{
    const FastArmy *army = &board->armies[side];
    for (int direction = 0; direction < FAST_DIRECTIONS; direction++) {
        for (int i = 0; i < army->counts[XQ_HORSE]; i++)
            is_leg[army->squares[XQ_HORSE][i] + fast_step(direction)] = true;
        for (int i = 0; i < army->counts[XQ_ELEPHANT]; i++)
            is_leg[army->squares[XQ_ELEPHANT][i] + diagonals[direction]] = true;
    }
}

FAST_INLINE int fast_count_leaps(const FastBoard *board, int side)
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
        count += lands(from + forward, own);
        if (!fast_is_at_home(side, square))
            count += lands(from + 1, own) + lands(from - 1, own);
    }
    return count;
}

/* A slide meets each of the two lines through the square once at most. */
static inline int count_crossings(const FastBoard *board, unsigned from, unsigned square, int own)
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

FAST_INLINE int fast_count_barred_slides(const FastBoard *board, int side, unsigned square)
{
    const FastArmy *army = &board->armies[side];
    int count = 0;
    for (int kind = XQ_ROOK; kind <= XQ_CANNON; kind++) {
        for (int i = 0; i < army->counts[kind]; i++)
            count += count_crossings(board, army->squares[kind][i], square, fast_flag(side));
    }
    return count;
}
