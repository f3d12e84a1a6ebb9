/* Positions as FEN. */
#include "board.h"
#include "scan.h"

#include <stdio.h>
#include <string.h>

enum {
    COUNTER_DIGITS = 6
};

static const char red_letters[] = ".KABNRCP";
static const char black_letters[] = ".kabnrcp";

char xq_piece_letter(XqPiece piece)
{
    return (piece.side == XQ_RED ? red_letters : black_letters)[piece.kind];
}

static bool read_piece(char letter, XqPiece *piece)
{
    char lower = scan_lower(letter);
    piece->side = lower == letter ? XQ_BLACK : XQ_RED;
    if (lower == 'h')
        lower = 'n';
    if (lower == 'e')
        lower = 'b';
    for (int kind = XQ_GENERAL; kind <= XQ_PAWN; kind++) {
        piece->kind = (uint8_t)kind;
        if (black_letters[kind] == lower)
            return true;
    }
    return false;
}

static XqFenError read_rank(const char **text, int rank, XqBoard *board)
{
    int file = 0;
    for (; **text != '/' && **text != '\0' && !scan_is_space(**text); ++*text) {
        XqPiece piece = {0};
        bool is_gap = **text >= '1' && **text <= '9';
        if (!is_gap && !read_piece(**text, &piece))
            return XQ_FEN_BAD_LETTER;
        if (file >= XQ_FILES)
            return XQ_FEN_BAD_RANK_LENGTH;
        xq_put(board, (XqPoint){file, rank}, piece);
        file += is_gap ? **text - '0' : 1;
    }
    return file == XQ_FILES ? XQ_FEN_OK : XQ_FEN_BAD_RANK_LENGTH;
}

static XqFenError read_board(const char **text, XqBoard *board)
{
    for (int rank = XQ_RANKS - 1; rank >= 0; rank--) {
        XqFenError error = read_rank(text, rank, board);
        if (error != XQ_FEN_OK)
            return error;
        if (scan_char(text, '/') != (rank > 0))
            return XQ_FEN_BAD_RANK_COUNT;
    }
    return XQ_FEN_OK;
}

static bool read_side(const char **text, XqSide *side)
{
    scan_spaces(text);
    char letter = scan_lower(**text);
    if (letter != 'w' && letter != 'r' && letter != 'b')
        return false;
    *side = letter == 'b' ? XQ_BLACK : XQ_RED;
    ++*text;
    return scan_spaces(text) || **text == '\0';
}

/* The two dashes that chess uses for castling and en passant, then the two counters. */
static bool read_tail(const char *text, XqPosition *position)
{
    for (int dashes = 0; dashes < 2 && scan_char(&text, '-'); dashes++) {
        if (!scan_spaces(&text) && *text != '\0')
            return false;
    }
    int *counters[] = {&position->quiet_plies, &position->move_number};
    for (int i = 0; i < 2 && *text != '\0'; i++) {
        if (!scan_number(&text, COUNTER_DIGITS, counters[i]))
            return false;
        scan_spaces(&text);
    }
    return *text == '\0';
}

XqFenError xq_fen_read(const char *fen, XqPosition *position)
{
    XqPosition read = {.move_number = 1};
    scan_spaces(&fen);
    XqFenError error = read_board(&fen, &read.board);
    if (error != XQ_FEN_OK)
        return error;
    if (!read_side(&fen, &read.turn))
        return XQ_FEN_BAD_SIDE;
    if (!read_tail(fen, &read))
        return XQ_FEN_BAD_TAIL;
    *position = read;
    return XQ_FEN_OK;
}

void xq_fen_write(const XqPosition *position, char fen[XQ_FEN_SIZE])
{
    size_t length = 0;
    for (int rank = XQ_RANKS - 1; rank >= 0; rank--) {
        for (int file = 0; file < XQ_FILES; file++) {
            XqPiece piece = xq_piece_at(&position->board, (XqPoint){file, rank});
            if (piece.kind != XQ_EMPTY)
                fen[length++] = xq_piece_letter(piece);
            else if (file > 0 && scan_is_digit(fen[length - 1]))
                fen[length - 1]++;
            else
                fen[length++] = '1';
        }
        fen[length++] = rank > 0 ? '/' : ' ';
    }
    snprintf(fen + length, XQ_FEN_SIZE - length, "%c - - %d %d",
             position->turn == XQ_RED ? 'w' : 'b', position->quiet_plies, position->move_number);
}

const char *xq_fen_error_text(XqFenError error)
{
    switch (error) {
    case XQ_FEN_OK:
        break;
    case XQ_FEN_BAD_LETTER:
        return "the board may hold only the letters K A B E N H R C P and the digits 1 to 9";
    case XQ_FEN_BAD_RANK_LENGTH:
        return "each rank must have 9 points";
    case XQ_FEN_BAD_RANK_COUNT:
        return "the board must have 10 ranks";
    case XQ_FEN_BAD_SIDE:
        return "the side to move, w, r or b, must follow the board";
    case XQ_FEN_BAD_TAIL:
        return "only two dashes and two counters of up to six digits may follow the side to move";
    }
    return "no error";
}
