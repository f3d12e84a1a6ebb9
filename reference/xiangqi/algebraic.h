/* Algebraic notation: a piece, as much of its origin as is needed, and the point that it reaches.
 */
#ifndef QIREF_XIANGQI_ALGEBRAIC_H
#define QIREF_XIANGQI_ALGEBRAIC_H

#include <qiref/xiangqi.h>

/* What the notation must say of a legal move. */
XqAlgebraic xq_algebraic_of(const XqProfile *profile, const XqPosition *position, XqMove move);

/* The move meant by a text that names its piece. *move is set for a legal and for an illegal
 * reading. */
XqReading xq_algebraic_find(const XqProfile *profile, const XqPosition *position,
                            const XqAlgebraic *said, XqMove *move);

/* Writes a legal move, with its marks for a capture, a check and a mate. */
void xq_algebraic_write(const XqProfile *profile, const XqPosition *position, XqMove move,
                        XqNotation notation, char text[XQ_MOVE_SIZE]);

#endif
