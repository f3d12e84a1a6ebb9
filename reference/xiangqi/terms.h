/* What the Chinese and the WXF notation say of a move. They differ only in their symbols. */
#ifndef QIREF_XIANGQI_TERMS_H
#define QIREF_XIANGQI_TERMS_H

#include "qiref/xiangqi.h"

/* A place from 1 up is an ordinal, counted from the front. */
enum {
    XQ_PLACE_NONE = 0,
    XQ_PLACE_FRONT = -1,
    XQ_PLACE_MIDDLE = -2,
    XQ_PLACE_REAR = -3
};

enum {
    XQ_BACKWARD = -1,
    XQ_SIDEWAYS = 0,
    XQ_FORWARD = 1
};

typedef struct {
    XqKind kind;
    int place; /* among the pieces of its kind on its file */
    int file;  /* 1 to 9 from the mover's right, or 0 if it is not given */
    int direction;
    int number;
} XqTerms;

/* ---- terms.c ---- */

int xq_file_number(XqSide side, int file);

/* The terms of a move, with its piece named by the file. The move must have the piece's shape. */
XqTerms xq_terms_of(const XqBoard *board, XqMove move);

/* Where the terms would take the piece on `from`, which may be off the board. */
XqPoint xq_destination(const XqTerms *terms, XqSide side, XqPoint from);

/* ---- tandem.c ---- */

/* Where the file would not tell the piece on `from` from another, names it by its place. */
void xq_name_in_tandem(const XqBoard *board, XqPoint from, XqNotation notation, XqTerms *terms);

/* Whether the terms' place and file fit the piece on `from`. They may fit others too. */
bool xq_is_named(const XqBoard *board, XqPoint from, const XqTerms *terms);

#endif
