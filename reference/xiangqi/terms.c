/* A move is written as its piece, its file, a direction and a number. */
#include "terms.h"

#include "board.h"

#include <stdlib.h>

/* Each side counts the files from its own right.
 * Decides: notation.file */
int xq_file_number(XqSide side, int file)
{
    return side == XQ_RED ? XQ_FILES - file : file + 1;
}

/* Decides: notation.file */
static int file_numbered(XqSide side, int number)
{
    return side == XQ_RED ? XQ_FILES - number : number - 1;
}

/* The number is the ranks moved for a move along a file, and otherwise the file that is reached.
 * Decides: notation.direction */
XqTerms xq_terms_of(const XqBoard *board, XqMove move)
{
    XqSide side = xq_side_at(board, move.from);
    int advance = xq_own_rank(side, move.to) - xq_own_rank(side, move.from);
    return (XqTerms){.kind = (XqKind)xq_piece_at(board, move.from).kind,
                     .file = xq_file_number(side, move.from.file),
                     .direction = (advance > 0) - (advance < 0),
                     .number = move.to.file == move.from.file ? abs(advance)
                                                              : xq_file_number(side, move.to.file)};
}

/* Decides: notation.direction */
XqPoint xq_destination(const XqTerms *terms, XqSide side, XqPoint from)
{
    int heading = side == XQ_RED ? terms->direction : -terms->direction;
    int files = file_numbered(side, terms->number) - from.file;
    if (terms->direction == XQ_SIDEWAYS)
        return xq_shifted(from, files, 0);
    if (terms->kind == XQ_HORSE)
        return xq_shifted(from, files, heading * (3 - abs(files)));
    if (terms->kind == XQ_ELEPHANT || terms->kind == XQ_ADVISOR)
        return xq_shifted(from, files, heading * abs(files));
    return xq_shifted(from, 0, heading * terms->number);
}
