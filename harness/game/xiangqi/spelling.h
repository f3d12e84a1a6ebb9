/* Xiangqi's positions, moves and sides as text. game.h has the contracts of the xiangqi_ ones. */
#ifndef QIREF_GAME_XIANGQI_SPELLING_H
#define QIREF_GAME_XIANGQI_SPELLING_H

#include "game/game.h"

#include <qiref/xiangqi.h>

/* Indexed by XqSide. */
extern const char *const xiangqi_sides[];

/* From and to the game's own spelling. */
XqPosition position_of(const char *fen);
XqMove move_of(const char *iccs);
void text_add_fen(Text *text, const XqPosition *position);
void text_add_iccs(Text *text, XqMove move);

bool xiangqi_read_position(const char *text, Text *position, Problem *problem);
bool xiangqi_read_move(const char *text, Text *move, Problem *problem);
void xiangqi_write_placement(const char *position, Text *placement);
const char *xiangqi_side_to_move(const char *position);
int xiangqi_count_pieces(const char *position);
const char *xiangqi_side_name(const char *side);

/* Points are numbered along the ranks, from a0. */
enum {
    XIANGQI_POINTS = XQ_FILES * XQ_RANKS
};

static inline XqPoint point_of(int number)
{
    return (XqPoint){number % XQ_FILES, number / XQ_FILES};
}

static inline int point_number(XqPoint point)
{
    return point.rank * XQ_FILES + point.file;
}

/* A point off the board is empty. */
static inline XqPiece piece_on(const XqBoard *board, XqPoint point)
{
    return (unsigned)point.file < XQ_FILES && (unsigned)point.rank < XQ_RANKS
               ? board->points[point.rank][point.file]
               : (XqPiece){0};
}

static inline bool is_same_point(XqPoint one, XqPoint other)
{
    return one.file == other.file && one.rank == other.rank;
}

/* Where a piece stands once a move that does not take it has been made. */
static inline XqPoint point_after(XqPoint point, XqMove move)
{
    return is_same_point(point, move.from) ? move.to : point;
}

/* As xq_fen_error_text, in the user's language. */
const char *xiangqi_fen_error_text(XqFenError error);

#endif
