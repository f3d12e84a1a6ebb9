/* The words in which the rules are written: points, offsets, sides and what stands where. */
#ifndef QIREF_XIANGQI_BOARD_H
#define QIREF_XIANGQI_BOARD_H

#include <qiref/xiangqi.h>

#include <stdlib.h>

enum {
    XQ_POINTS = XQ_FILES * XQ_RANKS
};

typedef struct {
    int files;
    int ranks;
} XqOffset;

static inline XqOffset xq_offset(XqPoint from, XqPoint to)
{
    return (XqOffset){to.file - from.file, to.rank - from.rank};
}

static inline XqPoint xq_shifted(XqPoint point, int files, int ranks)
{
    return (XqPoint){point.file + files, point.rank + ranks};
}

/* For 0 <= n < XQ_POINTS. */
static inline XqPoint xq_nth_point(int n)
{
    return (XqPoint){n % XQ_FILES, n / XQ_FILES};
}

/* Decides: repetition.chase */
static inline bool xq_is_same_point(XqPoint one, XqPoint other)
{
    return one.file == other.file && one.rank == other.rank;
}

/* Where the piece on a point stands once the move is made.
 * Decides: repetition.chase */
static inline XqPoint xq_point_after(XqPoint point, XqMove move)
{
    return xq_is_same_point(point, move.from) ? move.to : point;
}

/* Decides: turn.order */
static inline XqSide xq_opponent(XqSide side)
{
    return side == XQ_RED ? XQ_BLACK : XQ_RED;
}

/* The point's rank as `side` sees it: 0 is its own back rank and 9 the enemy's.
 * Decides: pawn.backward */
static inline int xq_own_rank(XqSide side, XqPoint point)
{
    return side == XQ_RED ? point.rank : XQ_RANKS - 1 - point.rank;
}

/* From here on, points must be on the board. */

static inline XqPiece xq_piece_at(const XqBoard *board, XqPoint point)
{
    return board->points[point.rank][point.file];
}

static inline void xq_put(XqBoard *board, XqPoint point, XqPiece piece)
{
    board->points[point.rank][point.file] = piece;
}

static inline bool xq_is_occupied(const XqBoard *board, XqPoint point)
{
    return xq_piece_at(board, point).kind != XQ_EMPTY;
}

/* The owner of the piece on an occupied point. */
static inline XqSide xq_side_at(const XqBoard *board, XqPoint point)
{
    return (XqSide)xq_piece_at(board, point).side;
}

static inline bool xq_is_held_by(const XqBoard *board, XqPoint point, XqSide side)
{
    return xq_is_occupied(board, point) && xq_side_at(board, point) == side;
}

bool xq_is_in_palace(XqSide side, XqPoint point);
bool xq_is_across_river(XqSide side, XqPoint point);

/* Whether two different points share a file or a rank. */
bool xq_is_in_line(XqPoint from, XqPoint to);

/* The number of pieces strictly between two points that are in line. */
int xq_pieces_between(const XqBoard *board, XqPoint from, XqPoint to);

/* False if `side` has no general. */
bool xq_find_general(const XqBoard *board, XqSide side, XqPoint *point);

#endif
