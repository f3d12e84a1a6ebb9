/* Positions and moves as text. */
#include "text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

const Dialect USUAL_DIALECT = {.letters = "KABNRCP", .red = 'w'};

/* EMPTY if the letter is no piece's. */
static int piece_for(const Dialect *dialect, char letter)
{
    for (int kind = GENERAL; kind < KINDS; kind++) {
        char red = dialect->letters[kind - GENERAL];
        if (letter == red)
            return RED * kind;
        if (letter == tolower(red))
            return BLACK * kind;
    }
    return EMPTY;
}

static int letter_for(const Dialect *dialect, int piece)
{
    char red = dialect->letters[abs(piece) - GENERAL];
    return piece > 0 ? red : tolower(red);
}

/* The number of empty points that a character stands for. */
static int gap_for(const Dialect *dialect, char c)
{
    if (dialect->plain)
        return c == '.';
    return c >= '1' && c <= '9' ? c - '0' : 0;
}

/* This and read_point return the text after what they read, or NULL. */
static const char *read_rank(const Dialect *dialect, const char *text, int *cells)
{
    int x = 0;
    for (; x < FILES; text++) {
        int gap = gap_for(dialect, *text);
        cells[x] = piece_for(dialect, *text);
        if (gap == 0 && cells[x] == EMPTY)
            return NULL;
        x += gap > 0 ? gap : 1;
    }
    return x == FILES ? text : NULL;
}

static const char *read_point(const Dialect *dialect, const char *text, Point *p)
{
    if (text[0] < 'a' || text[0] > 'i' || !isdigit((unsigned char)text[1]))
        return NULL;
    bool ten = text[1] == '1' && text[2] == '0';
    *p = (Point){text[0] - 'a', (ten ? 10 : text[1] - '0') - dialect->first_rank};
    return on_board(*p) ? text + (ten ? 3 : 2) : NULL;
}

bool read_position(const Dialect *dialect, const char *text, Board *board)
{
    memset(board->cells, 0, sizeof board->cells);
    for (int y = RANKS - 1; y >= 0; y--) {
        text = read_rank(dialect, text, board->cells[y]);
        if (!text || (y > 0 && !dialect->plain && *text++ != '/'))
            return false;
    }
    if (text[0] != ' ' || (text[1] != dialect->red && text[1] != 'b'))
        return false;
    board->turn = text[1] == 'b' ? BLACK : RED;
    const char *counters = strstr(text, " - - ");
    board->quiet_plies = counters ? (int)strtol(counters + strlen(" - - "), NULL, 10) : 0;
    return text[2] == '\0' || (text[2] == ' ' && !dialect->plain);
}

bool read_move(const Dialect *dialect, const char *text, Move *move)
{
    text = read_point(dialect, text, &move->from);
    if (text)
        text = read_point(dialect, text, &move->to);
    return text && *text == '\0';
}

static void print_rank(const Dialect *dialect, const int *cells)
{
    int gap = 0;
    for (int x = 0; x < FILES; x++) {
        if (cells[x] != EMPTY) {
            putchar(letter_for(dialect, cells[x]));
            gap = 0;
        } else if (dialect->plain) {
            putchar('.');
        } else {
            gap++;
            if (x == FILES - 1 || cells[x + 1] != EMPTY)
                putchar('0' + gap);
        }
    }
}

void print_position(const Dialect *dialect, const Board *board)
{
    for (int y = RANKS - 1; y >= 0; y--) {
        print_rank(dialect, board->cells[y]);
        if (y > 0 && !dialect->plain)
            putchar('/');
    }
    printf(" %c%s", board->turn == RED ? dialect->red : 'b', dialect->plain ? "" : " - - 0 1");
}

void print_move(const Dialect *dialect, Move move)
{
    printf("%c%d%c%d", 'a' + move.from.x, move.from.y + dialect->first_rank, 'a' + move.to.x,
           move.to.y + dialect->first_rank);
}
