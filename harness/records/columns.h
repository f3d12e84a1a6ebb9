/* What each column means in a table with a move, a round or a game in each row. */
#ifndef QIREF_RECORDS_COLUMNS_H
#define QIREF_RECORDS_COLUMNS_H

#include "game/game.h"
#include "records/cells.h"

typedef enum {
    COLUMN_MOVE,
    COLUMN_RED, /* moves or, beside a column of moves, the player */
    COLUMN_BLACK,
    COLUMN_FROM,
    COLUMN_TO,
    COLUMN_GAME,
    COLUMN_NUMBER,
    COLUMN_SIDE,
    COLUMN_FEN,
    COLUMN_RESULT,
    COLUMN_KINDS
} ColumnKind;

typedef struct {
    char separator;
    int count;
    bool has_header;
    bool is_plain;        /* it has nothing but numbers and moves, as a list does */
    bool has_whole_games; /* one in each row */
    int at[COLUMN_KINDS]; /* from 0; -1 if the table has none */
} Columns;

/* Reads a header row. False if it names no column of moves. Below another header it must name two
 * columns, since one name may be a remark. */
bool columns_read_header(Columns *columns, const char *line);

typedef enum {
    SHAPE_OF_LIST, /* or of no moves at all */
    SHAPE_OF_TABLE,
    SHAPE_NEEDS_HEADER
} RowShape;

/* Without a header, a row is a number, a side, one move or two, and remarks; all but the moves may
 * be missing. A row that has nothing but a number and bare moves is a line of a list. */
RowShape columns_read_first_row(Columns *columns, const Game *game, const char *line);

/* Whether the first row of moves fits the columns, and is not as well read as a line of a list.
 * Sets has_whole_games. */
bool columns_fit_row(Columns *columns, const Game *game, const char *line);

/* The move of a row for COLUMN_MOVE, COLUMN_RED or COLUMN_BLACK; empty if it has none. */
void columns_read_move(const Columns *columns, const Cells *cells, ColumnKind kind, Text *move);

#endif
