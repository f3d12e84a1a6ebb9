#include "game/xiangqi/diagram.h"

#include "base/style.h"
#include "game/xiangqi/dialect.h"
#include "game/xiangqi/spelling.h"

#include <stdio.h>

const char *piece_character(XqPiece piece)
{
    static const char *const characters[][XQ_PAWN + 1] = {
        [XQ_RED] = {"", "帅", "仕", "相", "马", "车", "炮", "兵"},
        [XQ_BLACK] = {"", "将", "士", "象", "马", "车", "炮", "卒"}};
    return characters[piece.side][piece.kind];
}

const char *piece_name(XqPiece piece)
{
    static const char *const names[] = {[XQ_EMPTY] = "",          [XQ_GENERAL] = "general",
                                        [XQ_ADVISOR] = "advisor", [XQ_ELEPHANT] = "elephant",
                                        [XQ_HORSE] = "horse",     [XQ_ROOK] = "rook",
                                        [XQ_CANNON] = "cannon",   [XQ_PAWN] = "pawn"};
    return names[piece.kind];
}

/* Each side has characters of its own, so that a board means the same when it is pasted. */
static const char *sided_character(XqPiece piece)
{
    if (piece.side == XQ_RED && (piece.kind == XQ_HORSE || piece.kind == XQ_ROOK))
        return piece.kind == XQ_HORSE ? "傌" : "俥";
    return piece.side == XQ_BLACK && piece.kind == XQ_CANNON ? "砲" : piece_character(piece);
}

/* Output that is not for a terminal keeps to letters, whose width is the same in every font. */
static bool uses_characters(void)
{
    return language_current() == LANGUAGE_CHINESE && style_has_colour();
}

static void draw_point(XqPiece piece, bool is_origin, bool is_destination, bool decides,
                       Text *picture)
{
    text_add_char(picture, ' ');
    if (is_origin || is_destination)
        text_add(picture, ink(INK_REVERSE));
    else if (decides)
        text_add(picture, ink(INK_UNDERLINE));
    if (piece.kind == XQ_EMPTY) {
        text_add(picture, ink(is_destination ? INK_YELLOW : decides ? INK_PURPLE : INK_FAINT));
        text_format(picture, "%c%s", is_destination ? '*' : '.', uses_characters() ? " " : "");
    } else {
        text_add(picture, ink(piece.side == XQ_RED ? INK_RED : INK_CYAN));
        if (uses_characters())
            text_add(picture, sided_character(piece));
        else
            text_add_char(picture, xq_piece_letter(piece));
    }
    text_add(picture, ink(INK_PLAIN));
}

void xiangqi_draw(const char *position, const BoardMarks *marks, Dialect dialect, Text *picture)
{
    XqBoard board = position_of(position).board;
    XqMove marked = marks->move != NULL ? move_of(marks->move) : (XqMove){{-1, -1}, {-1, -1}};
    for (int rank = XQ_RANKS - 1; rank >= 0; rank--) {
        text_format(picture, "   %d ", rank);
        for (int file = 0; file < XQ_FILES; file++) {
            XqPoint point = {file, rank};
            draw_point(board.points[rank][file], is_same_point(point, marked.from),
                       is_same_point(point, marked.to), marks->deciders.has[point_number(point)],
                       picture);
        }
        if (dialect & RANKS_FROM_ONE)
            text_format(picture, "  [%d]", rank + 1);
        text_add_char(picture, '\n');
    }
    text_add(picture,
             uses_characters() ? "      a  b  c  d  e  f  g  h  i\n" : "      a b c d e f g h i\n");
}

PieceName name_piece_on(const XqBoard *board, XqPoint point)
{
    const XqPiece piece = piece_on(board, point);
    PieceName name;
    snprintf(name.text, sizeof name.text, _("the %s on %c%d"),
             language_current() == LANGUAGE_CHINESE ? piece_character(piece) : piece_name(piece),
             'a' + point.file, point.rank);
    return name;
}
