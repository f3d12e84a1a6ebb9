/* What XQF and DhtmlXQ share: a position given as the point of each of the 32 pieces. */
#ifndef QIREF_RECORDS_PIECE_LIST_H
#define QIREF_RECORDS_PIECE_LIST_H

#include "records/record.h"

#include <qiref/xiangqi.h>

enum {
    PIECE_LIST_SIZE = 32
};

/* Gives the record the tags of a Xiangqi game from that position. The pieces are Red's and then
 * Black's, each in the order RNBAKABNRCCPPPPP, and one that is off the board is absent. The first
 * move may overrule `likely_turn`. */
void record_add_piece_list(Record *record, const XqPoint points[PIECE_LIST_SIZE],
                           XqSide likely_turn);

void record_add_points(Record *record, XqMove move, int line);

#endif
