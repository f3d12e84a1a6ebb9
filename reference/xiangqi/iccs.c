/* Moves as ICCS, extended to points off the board. */
#include "board.h"
#include "scan.h"

#include <stdio.h>

enum {
    COORDINATE_DIGITS = 3
};

static bool read_coordinate(const char **text, int *coordinate)
{
    scan_spaces(text);
    bool negative = scan_char(text, '-');
    if (!scan_number(text, COORDINATE_DIGITS, coordinate))
        return false;
    if (negative)
        *coordinate = -*coordinate;
    scan_spaces(text);
    return true;
}

static bool read_point(const char **text, XqPoint *point)
{
    if (scan_char(text, '('))
        return read_coordinate(text, &point->file) && scan_char(text, ',') &&
               read_coordinate(text, &point->rank) && scan_char(text, ')');

    point->file = scan_lower(**text) - 'a';
    if (point->file < 0 || point->file >= XQ_FILES)
        return false;
    ++*text;
    return scan_number(text, 1, &point->rank);
}

bool xq_move_read(const char *text, XqMove *move)
{
    scan_spaces(&text);
    if (!read_point(&text, &move->from))
        return false;
    scan_spaces(&text);
    scan_char(&text, '-');
    scan_spaces(&text);
    if (!read_point(&text, &move->to))
        return false;
    scan_spaces(&text);
    return *text == '\0';
}

/* Returns the length written. */
static int write_point(XqPoint point, char *text)
{
    if (!xq_is_on_board(point))
        return snprintf(text, XQ_MOVE_SIZE / 2, "(%d,%d)", point.file % 1000, point.rank % 1000);
    text[0] = (char)('a' + point.file);
    text[1] = (char)('0' + point.rank);
    text[2] = '\0';
    return 2;
}

void xq_move_write(XqMove move, char text[XQ_MOVE_SIZE])
{
    write_point(move.to, text + write_point(move.from, text));
}
