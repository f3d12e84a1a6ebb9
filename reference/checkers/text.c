/* Positions and moves as text. */
#include "scan.h"
#include "star.h"

#include <stdio.h>
#include <string.h>

enum {
    HOLE_DIGITS = 3
};

static bool is_corner(char digit)
{
    return digit >= '1' && digit <= '0' + CC_CORNERS;
}

static CcTextError read_board(const char **text, CcBoard *board)
{
    for (int row = 0; row < CC_ROWS; row++) {
        size_t length = strspn(*text, ".123456");
        if (strchr("/ \t\r\n", (*text)[length]) == NULL) /* strchr also finds the NUL */
            return CC_TEXT_BAD_OWNER;
        if (length != (size_t)(cc_row_starts[row + 1] - cc_row_starts[row]))
            return CC_TEXT_BAD_ROW_LENGTH;
        for (int hole = cc_row_starts[row]; hole < cc_row_starts[row + 1]; hole++, ++*text)
            board->owners[hole] = (uint8_t)(**text == '.' ? CC_NOBODY : **text - '0');
        if (scan_char(text, '/') != (row + 1 < CC_ROWS))
            return CC_TEXT_BAD_ROW_COUNT;
    }
    return CC_TEXT_OK;
}

static bool read_seats(const char **text, CcPlayers *seats)
{
    scan_spaces(text);
    for (; is_corner(**text) && !cc_is_among(seats, **text - '0'); ++*text)
        seats->corners[seats->count++] = (uint8_t)(**text - '0');
    return seats->count >= 2 && (scan_spaces(text) || **text == '\0');
}

CcTextError cc_position_read(const char *text, CcPosition *position)
{
    CcPosition read = {0};
    scan_spaces(&text);
    CcTextError error = read_board(&text, &read.board);
    if (error != CC_TEXT_OK)
        return error;
    if (!read_seats(&text, &read.seats))
        return CC_TEXT_BAD_SEATS;
    if (!scan_number(&text, 1, &read.turn) || !cc_is_among(&read.seats, read.turn))
        return CC_TEXT_BAD_TURN;
    scan_spaces(&text);
    if (*text != '\0')
        return CC_TEXT_BAD_TURN;
    *position = read;
    return CC_TEXT_OK;
}

void cc_position_write(const CcPosition *position, char text[CC_POSITION_SIZE])
{
    for (int row = 0; row < CC_ROWS; row++) {
        for (int hole = cc_row_starts[row]; hole < cc_row_starts[row + 1]; hole++)
            *text++ = ".123456"[position->board.owners[hole]];
        *text++ = row + 1 < CC_ROWS ? '/' : ' ';
    }
    for (int seat = 0; seat < position->seats.count; seat++)
        *text++ = (char)('0' + position->seats.corners[seat]);
    *text++ = ' ';
    *text++ = (char)('0' + position->turn);
    *text = '\0';
}

const char *cc_text_error_text(CcTextError error)
{
    switch (error) {
    case CC_TEXT_OK:
        break;
    case CC_TEXT_BAD_OWNER:
        return "the board may hold only dots and the corners 1 to 6";
    case CC_TEXT_BAD_ROW_LENGTH:
        return "the rows must have 1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2 and 1 holes: only the star of 121 holes is supported";
    case CC_TEXT_BAD_ROW_COUNT:
        return "the board must have 17 rows: only the star of 121 holes is supported";
    case CC_TEXT_BAD_SEATS:
        return "the seats, two to six different corners such as 135, must follow the board";
    case CC_TEXT_BAD_TURN:
        return "the corner to move, which is one of the seats, must come last";
    }
    return "no error";
}

static bool scan_pass(const char **text)
{
    for (size_t i = 0; i < strlen("pass"); i++) {
        if (scan_lower((*text)[i]) != "pass"[i])
            return false;
    }
    *text += strlen("pass");
    return true;
}

static bool scan_holes(const char **text, CcPath *path)
{
    do {
        int hole;
        scan_spaces(text);
        if (path->count == CC_MAX_PATH || !scan_number(text, HOLE_DIGITS, &hole))
            return false;
        path->holes[path->count++] = (int16_t)hole;
        scan_spaces(text);
    } while (scan_char(text, '-'));
    return path->count >= 2;
}

bool cc_path_read(const char *text, CcPath *path)
{
    path->count = 0;
    scan_spaces(&text);
    if (!scan_pass(&text) && !scan_holes(&text, path))
        return false;
    scan_spaces(&text);
    return *text == '\0';
}

void cc_path_write(const CcPath *path, char text[CC_PATH_SIZE])
{
    size_t length = 0;
    snprintf(text, CC_PATH_SIZE, "pass");
    for (int i = 0; i < path->count; i++)
        length += (size_t)snprintf(text + length, CC_PATH_SIZE - length, "%s%u", i > 0 ? "-" : "",
                                   (unsigned)path->holes[i] % 1000);
}
