/* Positions and moves as text. */
#include "text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_corner(char letter)
{
    return letter >= '1' && letter <= '6';
}

bool read_position(const char *text, Board *board)
{
    for (int row = 0, hole = 0; row < ROWS; row++) {
        for (int place = 0; place < ROW_LENGTHS[row]; place++, text++) {
            if (*text != '.' && !is_corner(*text))
                return false;
            board->cells[star.cell_of[hole++]] =
                (unsigned char)(*text == '.' ? EMPTY : *text - '0');
        }
        if (*text++ != (row < ROWS - 1 ? '/' : ' '))
            return false;
    }
    for (board->seat_count = 0; is_corner(*text) && seat_of(board, *text - '0') < 0; text++)
        board->seats[board->seat_count++] = *text - '0';
    if (board->seat_count < 2 || text[0] != ' ' || !is_corner(text[1]) || text[2] != '\0')
        return false;
    board->turn = text[1] - '0';
    return seat_of(board, board->turn) >= 0;
}

bool read_path(int first_hole, const char *text, Path *path)
{
    path->count = 0;
    if (strcmp(text, "pass") == 0)
        return true;
    while (isdigit((unsigned char)*text) && path->count < MAX_PATH) {
        char *end = NULL;
        long hole = strtol(text, &end, 10) - first_hole;
        if (hole < 0 || hole >= HOLES)
            return false;
        path->cells[path->count++] = star.cell_of[hole];
        if (*end != '-')
            return *end == '\0' && path->count >= 2;
        text = end + 1;
    }
    return false;
}

void print_position(const Board *board)
{
    for (int row = 0, hole = 0; row < ROWS; row++) {
        for (int place = 0; place < ROW_LENGTHS[row]; place++)
            putchar(".123456"[board->cells[star.cell_of[hole++]]]);
        putchar(row < ROWS - 1 ? '/' : ' ');
    }
    for (int seat = 0; seat < board->seat_count; seat++)
        putchar('0' + board->seats[seat]);
    printf(" %d", board->turn);
}

void print_move(int first_hole, Move move)
{
    if (move.from == PASS)
        fputs("pass", stdout);
    else
        printf("%d-%d", star.hole_at[move.from] + first_hole, star.hole_at[move.to] + first_hole);
}
