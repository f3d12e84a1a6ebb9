/* An array board, its geometry, and make and unmake. There are no faults here. */
#ifndef FAULTY_XIANGQI_BOARD_H
#define FAULTY_XIANGQI_BOARD_H

#include <stdbool.h>
#include <stdlib.h>

enum {
    FILES = 9,
    RANKS = 10
};

/* A side is also the step in rank that takes it forward. */
enum {
    RED = 1,
    BLACK = -1
};

/* A piece is its kind times its side. */
enum {
    EMPTY,
    GENERAL,
    ADVISOR,
    ELEPHANT,
    HORSE,
    ROOK,
    CANNON,
    PAWN,
    KINDS
};

/* A point, a0 being {0, 0}, or the step from one point to another. */
typedef struct {
    int x, y;
} Point;

typedef struct {
    Point from, to;
} Move;

typedef enum {
    FACING_IGNORED,
    FACING_FORBIDDEN,
    FACING_CAPTURE
} Facing;

typedef struct {
    int cells[RANKS][FILES];
    int turn;
    bool must_answer_check;
    Facing facing;
    int quiet_plies; /* before the game began, from the fifth field of its position */
    /* What only faults read. */
    Move refused_step;  /* the general on its first point is thought to be on its second */
    Point flagged_pawn; /* is thought to have crossed the river */
    bool is_in_perft;
} Board;

extern const Point STRAIGHT[4];
extern const Point DIAGONAL[4];
extern const Point HORSE_JUMPS[8];

static inline bool on_board(Point p)
{
    return p.x >= 0 && p.x < FILES && p.y >= 0 && p.y < RANKS;
}

/* EMPTY off the board, so that no fault can read outside the array. */
static inline int piece_at(const Board *board, Point p)
{
    return on_board(p) ? board->cells[p.y][p.x] : EMPTY;
}

static inline int kind_at(const Board *board, Point p)
{
    return abs(piece_at(board, p));
}

/* 0 for an empty point. */
static inline int side_at(const Board *board, Point p)
{
    int piece = piece_at(board, p);
    return (piece > 0) - (piece < 0);
}

static inline Point shifted(Point p, Point step, int times)
{
    return (Point){p.x + step.x * times, p.y + step.y * times};
}

static inline bool same_point(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

/* The rank counted from the side's own back rank. */
static inline int own_rank(int side, Point p)
{
    return side == RED ? p.y : RANKS - 1 - p.y;
}

static inline bool across_river(int side, Point p)
{
    return own_rank(side, p) >= RANKS / 2;
}

static inline bool on_palace_file(Point p)
{
    return p.x >= 3 && p.x <= 5;
}

static inline bool in_palace(int side, Point p)
{
    return on_palace_file(p) && own_rank(side, p) <= 2;
}

/* A point off the board if the side has no general. */
Point find_general(const Board *board, int side);

/* The number of pieces on file x from rank `low` to rank `high`, both left out. */
int count_on_file(const Board *board, int x, int low, int high);

/* Plays any move within the board, and returns the piece taken for unmake to put back. */
int make(Board *board, Move move);
void unmake(Board *board, Move move, int captured);

#endif
