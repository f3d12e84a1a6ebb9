#include "game/xiangqi/dialect.h"

#include "base/memory.h"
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

bool dialect_write_malformed(Dialect dialect, const char *text, Text *written)
{
    Text own = {0};
    for (; *text != ' ' && *text != '\0'; text++)
        write_letter(dialect, *text, &own);
    const bool is_red = starts_with(text, " w ") || is_same(text, " w");
    const size_t side = *text == ' ' ? 1 + strcspn(text + 1, " ") : 0;
    text_add_bytes(&own, is_red && dialect & RED_IS_R ? " r" : text, side);
    text_add(&own, dialect & PLAIN_BOARD ? "" : text + side);

    /* A plain board has no ranks, so one that is too long makes up for one that is too short. */
    Text read = {0};
    const bool is_malformed = !dialect_read_position(dialect, text_string(&own), &read);
    text_add(written, text_string(&own));
    text_free(&own);
    text_free(&read);
    return is_malformed;
}

/* This and the next return the bytes that they took from the text, or 0 if it begins otherwise. */
static size_t write_in_script(Dialect dialect, const char *text, Text *written)
{
    /* Simplified, traditional, and other forms. */
    static const char *const forms[][4] = {{"帅", "帥"},
                                           {"将", "將"},
                                           {"马", "馬", "傌"},
                                           {"车", "車", "俥", "硨"},
                                           {"炮", "炮", "砲", "包"},
                                           {"进", "進"},
                                           {"后", "後"}};
    for (size_t i = 0; dialect & (SIMPLIFIED_ONLY | TRADITIONAL_ONLY) && i < COUNT_OF(forms); i++) {
        for (size_t j = 0; j < COUNT_OF(forms[i]) && forms[i][j] != NULL; j++) {
            if (starts_with(text, forms[i][j])) {
                text_add(written, forms[i][dialect & TRADITIONAL_ONLY ? 1 : 0]);
                return strlen(forms[i][j]);
            }
        }
    }
    return 0;
}

static size_t write_at_width(bool is_full, const char *text, Text *written)
{
    for (int c = '!'; c <= '~'; c++) {
        const int code = 0xFF01 + c - '!';
        const char full[] = {'\xEF', (char)(0x80 | (code >> 6 & 0x3F)),
                             (char)(0x80 | (code & 0x3F)), '\0'};
        if (*text != c && !starts_with(text, full))
            continue;
        if (is_full && isdigit(c))
            text_add(written, full);
        else
            text_add_char(written, (char)c);
        return *text == c ? 1 : strlen(full);
    }
    return 0;
}

/* Whatever its digits in Chinese, a program that has only one width reads the others in ASCII. */
void dialect_write_text(Dialect dialect, const char *text, Text *written)
{
    const bool is_chinese = strstr(text, "进") != NULL || strstr(text, "進") != NULL ||
                            strstr(text, "退") != NULL || strstr(text, "平") != NULL;
    while (*text != '\0') {
        size_t taken = write_in_script(dialect, text, written);
        if (taken == 0 && dialect & (HALF_WIDTH_DIGITS | FULL_WIDTH_DIGITS))
            taken = write_at_width(is_chinese && dialect & FULL_WIDTH_DIGITS, text, written);
        if (taken == 0)
            text_add_char(written, text[taken++]);
        text += taken;
    }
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
