/*
 * How each piece moves. Each function gives the rule that keeps the piece on `from` from reaching
 * `to`, or XQ_RULE_NONE. Both points are on the board. What holds for all pieces alike (the turn,
 * own pieces, facing and check) is in move.c.
 */
#ifndef QIREF_XIANGQI_PIECES_H
#define QIREF_XIANGQI_PIECES_H

#include "board.h"

XqRule xq_general_refusal(const XqBoard *board, XqPoint from, XqPoint to);
XqRule xq_advisor_refusal(const XqBoard *board, XqPoint from, XqPoint to);
XqRule xq_elephant_refusal(const XqBoard *board, XqPoint from, XqPoint to);
XqRule xq_horse_refusal(const XqBoard *board, XqPoint from, XqPoint to);
XqRule xq_rook_refusal(const XqBoard *board, XqPoint from, XqPoint to);
XqRule xq_cannon_refusal(const XqBoard *board, XqPoint from, XqPoint to);
XqRule xq_pawn_refusal(const XqBoard *board, XqPoint from, XqPoint to);

/* The same for whichever piece stands on `from`. */
XqRule xq_piece_refusal(const XqProfile *profile, const XqBoard *board, XqPoint from, XqPoint to);

#endif
