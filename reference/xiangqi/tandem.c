/* Telling apart pieces of one kind that stand in tandem, on one file. */
#include "board.h"
#include "terms.h"

typedef struct {
    int count;   /* on the piece's file, with itself */
    int place;   /* there, from 1 at the front */
    int ordinal; /* among all that are in tandem: the right file first, and front to back */
    int total;   /* of those */
} XqTandem;

/* The pieces like the one on `from` that are on a file, at that rank of their side's or beyond.
 * Decides: notation.tandem */
static int count_from(const XqBoard *board, XqPoint from, int file, int own_rank)
{
    XqPiece piece = xq_piece_at(board, from);
    XqSide side = xq_side_at(board, from);
    int count = 0;
    for (XqPoint point = {file, 0}; point.rank < XQ_RANKS; point.rank++) {
        XqPiece other = xq_piece_at(board, point);
        count += other.kind == piece.kind && other.side == piece.side &&
                 xq_own_rank(side, point) >= own_rank;
    }
    return count;
}

/* Decides: notation.tandem */
static XqTandem tandem_of(const XqBoard *board, XqPoint from)
{
    XqSide side = xq_side_at(board, from);
    XqTandem tandem = {.count = count_from(board, from, from.file, 0),
                       .place = count_from(board, from, from.file, xq_own_rank(side, from))};
    tandem.ordinal = tandem.place;
    for (int file = 0; file < XQ_FILES; file++) {
        int count = count_from(board, from, file, 0);
        if (count == 1)
            continue;
        tandem.total += count;
        if (xq_file_number(side, file) < xq_file_number(side, from.file))
            tandem.ordinal += count;
    }
    return tandem;
}

/* Decides: notation.tandem */
static int place_in(XqTandem tandem)
{
    if (tandem.place == 1)
        return XQ_PLACE_FRONT;
    if (tandem.place == tandem.count)
        return XQ_PLACE_REAR;
    return tandem.count == 3 ? XQ_PLACE_MIDDLE : tandem.place;
}

/* Advisors and elephants keep their file, since the direction tells them apart. Pawns keep it
 * beside their place where two files have a tandem, and WXF numbers them as soon as there are
 * three.
 * Decides: notation.tandem */
void xq_name_in_tandem(const XqBoard *board, XqPoint from, XqNotation notation, XqTerms *terms)
{
    XqTandem tandem = tandem_of(board, from);
    if (tandem.count == 1 || terms->kind == XQ_ADVISOR || terms->kind == XQ_ELEPHANT)
        return;
    if (notation == XQ_WXF && tandem.total > 2) {
        terms->place = tandem.place;
        return;
    }
    terms->place = tandem.count > 3 ? tandem.place : place_in(tandem);
    if (tandem.total == tandem.count)
        terms->file = 0;
}

bool xq_is_named(const XqBoard *board, XqPoint from, const XqTerms *terms)
{
    /* Decides: notation.tandem */
    if (terms->file != 0 && terms->file != xq_file_number(xq_side_at(board, from), from.file))
        return false;

    /* Decides: notation.plain */
    if (terms->place == XQ_PLACE_NONE)
        return true;

    /* Decides: notation.tandem */
    XqTandem tandem = tandem_of(board, from);
    int ordinal = terms->file != 0 ? tandem.place : tandem.ordinal;
    return tandem.count != 1 && (terms->place == ordinal || terms->place == place_in(tandem));
}
