#include "game/xiangqi/dialect.h"

#include "game/xiangqi/spelling.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static XqPosition transformed(Dialect dialect, XqPosition position)
{
    XqPosition result = position;
    for (int rank = 0; rank < XQ_RANKS; rank++) {
        for (int file = 0; file < XQ_FILES; file++) {
            XqPiece piece =
                position.board.points[dialect & BOARD_FLIPPED ? XQ_RANKS - 1 - rank : rank][file];
            if ((dialect & CASE_SWAPPED) && piece.kind != XQ_EMPTY)
                piece.side = !piece.side;
            result.board.points[rank][file] = piece;
        }
    }
    if (dialect & TURN_SWAPPED)
        result.turn = position.turn == XQ_RED ? XQ_BLACK : XQ_RED;
    return result;
}

static void write_letter(Dialect dialect, char letter, Text *text)
{
    static const char ours[] = "NBnb";
    const char *found = dialect & LETTERS_HE ? strchr(ours, letter) : NULL;
    if (found != NULL)
        text_add_char(text, "HEhe"[found - ours]);
    else if (dialect & PLAIN_BOARD && isdigit((unsigned char)letter))
        text_add_bytes(text, ".........", (size_t)(letter - '0'));
    else if (!(dialect & PLAIN_BOARD) || letter != '/')
        text_add_char(text, letter);
}

void dialect_write_position(Dialect dialect, const char *position, Text *text)
{
    XqPosition shown = transformed(dialect, position_of(position));
    char fen[XQ_FEN_SIZE];
    xq_fen_write(&shown, fen);
    const char *rest = fen;
    for (; *rest != ' '; rest++)
        write_letter(dialect, *rest, text);
    text_add(text, shown.turn == XQ_BLACK ? " b" : dialect & RED_IS_R ? " r" : " w");
    if (!(dialect & PLAIN_BOARD))
        text_add(text, rest + strlen(" w"));
}

bool dialect_read_position(Dialect dialect, const char *text, Text *position)
{
    Text fen = {0};
    if (dialect & PLAIN_BOARD && strchr(text, '/') == NULL) {
        for (int point = 0; *text != ' ' && *text != '\0'; point++, text++) {
            text_add(&fen, point > 0 && point % XQ_FILES == 0 ? "/" : "");
            text_add_bytes(&fen, *text == '.' ? "1" : text, 1);
        }
    }
    text_add(&fen, text);
    XqPosition read;
    bool is_read = xq_fen_read(fen.chars, &read) == XQ_FEN_OK;
    text_free(&fen);
    if (is_read) {
        read = transformed(dialect, read);
        text_add_fen(position, &read);
    }
    return is_read;
}

static XqPoint reflected(Dialect dialect, XqPoint point)
{
    return (XqPoint){dialect & MOVES_MIRRORED ? XQ_FILES - 1 - point.file : point.file,
                     dialect & MOVES_FLIPPED ? XQ_RANKS - 1 - point.rank : point.rank};
}

/* The number that the program gives to Red's back rank. */
static int first_rank(Dialect dialect)
{
    return !!(dialect & RANKS_FROM_ONE) + !!(dialect & RANKS_HIGHER) - !!(dialect & RANKS_LOWER);
}

void dialect_write_move(Dialect dialect, const char *move, Text *text)
{
    XqPoint from = reflected(dialect, move_of(move).from);
    XqPoint to = reflected(dialect, move_of(move).to);
    text_format(text, "%c%d%c%d", 'a' + from.file, from.rank + first_rank(dialect), 'a' + to.file,
                to.rank + first_rank(dialect));
}

void dialect_write_coordinates(Dialect dialect, const char *move, int xy[4])
{
    XqPoint points[] = {move_of(move).from, move_of(move).to};
    bool swapped = (dialect & AXES_SWAPPED) != 0;
    for (int i = 0; i < 2; i++) {
        XqPoint point = reflected(dialect, points[i]);
        xy[2 * i + swapped] = point.file;
        xy[2 * i + !swapped] = point.rank + first_rank(dialect & ~(Dialect)RANKS_FROM_ONE);
    }
}

/* A program that adds to 'a' and '0' writes the points next to the board as `3, j3, a/ or a:. */
static bool read_point(Dialect dialect, const char **text, XqPoint *point)
{
    int file = tolower((unsigned char)**text) - 'a';
    if (file < -2 || file > XQ_FILES + 1)
        return false;
    const char *start = *text + 1;
    char *end = NULL;
    long rank = strtol(start, &end, 10);
    *text = end;
    if (end == start && *start != '\0' && strchr("./:;", *start) != NULL)
        rank = *(*text)++ - '0';
    if (*text == start || rank < -9 || rank > 99)
        return false;
    *point = reflected(dialect, (XqPoint){file, (int)rank - first_rank(dialect)});
    return true;
}

bool dialect_read_move(Dialect dialect, const char *text, Text *move)
{
    XqMove read;
    bool is_read = strchr(text, '(') != NULL && xq_move_read(text, &read);
    if (!is_read && read_point(dialect, &text, &read.from)) {
        text += *text == '-';
        is_read = read_point(dialect, &text, &read.to) && *text == '\0';
    }
    if (is_read)
        text_add_iccs(move, read);
    return is_read;
}
