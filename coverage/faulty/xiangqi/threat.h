/* Which attacks are threats under the tournament profile. */
#ifndef FAULTY_XIANGQI_THREAT_H
#define FAULTY_XIANGQI_THREAT_H

#include "board.h"

typedef enum {
    OUT_OF_REACH,
    IN_REACH, /* the piece's own rules allow the capture, but it is no threat */
    THREAT
} Attack;

/* Judges the capture of an enemy piece, whoever is to move. */
Attack threat_judge(const Board *board, Move capture);

#endif
