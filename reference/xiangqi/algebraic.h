/* Algebraic notation: a piece, as much of its origin as is needed, and the point that it reaches.
 */
#ifndef QIREF_XIANGQI_ALGEBRAIC_H
#define QIREF_XIANGQI_ALGEBRAIC_H

#include <qiref/xiangqi.h>

/* Whether the piece on a point is as the text says, whoever's it is. */
bool xq_algebraic_fits(const XqPosition *position, XqPoint point, const XqAlgebraic *said);

/* The number of legal moves that a text fits. *last is set to the last of them. */
int xq_algebraic_count(const XqProfile *profile, const XqPosition *position,
                       const XqAlgebraic *said, XqMove *last);

/* What the notation must say of a legal move. */
XqAlgebraic xq_algebraic_of(const XqProfile *profile, const XqPosition *position, XqMove move);

/* The text with the origin that it implies, if it implies one. */
XqAlgebraic xq_algebraic_completed(const XqProfile *profile, const XqPosition *position,
                                   XqAlgebraic said);

/* The move that a text means. *move is set for a legal and for an illegal reading. */
XqReading xq_algebraic_find(const XqProfile *profile, const XqPosition *position, XqAlgebraic said,
                            XqMove *move);

/* Writes a legal move, with its marks for a capture, a check and a mate. */
void xq_algebraic_write(const XqProfile *profile, const XqPosition *position, XqMove move,
                        XqNotation notation, char text[XQ_MOVE_SIZE]);

#endif
