/* The traits of Xiangqi moves. */
#ifndef QIREF_GAME_XIANGQI_MOVE_FEATURES_H
#define QIREF_GAME_XIANGQI_MOVE_FEATURES_H

#include "game/diagnosis_hooks.h"

#include <qiref/xiangqi.h>

typedef enum {
    TRAIT_SIDE,
    TRAIT_PIECE,
    TRAIT_TARGET, /* an Occupant of the destination */
    TRAIT_BLOCKER,
    TRAIT_ATTACKER, /* of the mover's general, after the move */
    TRAIT_HEADING,  /* 0 back, 1 sideways, 2 forward */
    TRAIT_DIRECTION,
    TRAIT_BLOCKERS,
    TRAIT_ATTACK_DIRECTION,
    TRAIT_ATTACKERS,
    TRAIT_WAS_IN_CHECK,
    TRAIT_VICTIM,
    TRAIT_BLOCKER_KIND,
    TRAIT_TO_EDGE,
    TRAIT_TO_OWN_RANK, /* counted from the mover's side */
    TRAIT_TO_FILE,
    TRAIT_TO_RANK,
    TRAIT_FROM_FILE,
    TRAIT_FROM_RANK,
    TRAIT_DISTANCE,
    TRAIT_NEAR_ATTACKER, /* one that just fails to attack it */
    TRAIT_NEAR_DIRECTION
} Trait;

typedef enum {
    OCCUPANT_NONE,
    OCCUPANT_OWN,
    OCCUPANT_ENEMY
} Occupant;

/* A direction is 5 * (ranks + 2) + (files + 2), for a horse's jump or one step along any other. */
enum {
    DIRECTION_WIDTH = 5
};

void xiangqi_examine(const Match *match, Query query, const char *text, MoveFeatures *features);
void xiangqi_write_trait(int trait, int value, Text *phrase);

/* The point that a horse or an elephant passes, or those between the ends of a line, if occupied.
 * Returns how many there are. Both ends must be on the board. */
int find_blockers(const XqBoard *board, XqMove move, XqPoint blockers[XQ_RANKS]);

/* Whether the piece on `from` could take the general on `to`, were it its turn. */
bool is_attacking(const XqBoard *board, XqPoint from, XqPoint to);

/* In files or in ranks, whichever is more. */
int distance(XqPoint from, XqPoint to);

/* 2 if only an obstacle or the way it faces could keep the piece from attacking, 1 if it is close.
 */
int nearness(XqKind kind, XqPoint from, XqPoint general);

int count_pieces(const XqBoard *board);
bool find_general(const XqBoard *board, XqSide side, XqPoint *general);

#endif
