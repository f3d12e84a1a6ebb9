/* The traits of Chinese checkers moves, and the rules that come near to refusing them. */
#ifndef QIREF_GAME_CHECKERS_MOVE_FEATURES_H
#define QIREF_GAME_CHECKERS_MOVE_FEATURES_H

#include "game/checkers/areas.h"
#include "game/diagnosis_hooks.h"

#include <qiref/checkers.h>

/* Clockwise from up and to the right. */
enum {
    STAR_DIRECTIONS = 6
};

extern const CcPoint star_steps[STAR_DIRECTIONS];

/* One with no comment is 1 or NO_TRAIT. A chain has those of any of its hops. */
typedef enum {
    TRAIT_SIDE,     /* the mover */
    TRAIT_KIND,     /* a MoveKind */
    TRAIT_FINISHER, /* the first player to have finished */
    TRAIT_HOPS,     /* counted, in a chain */
    TRAIT_DISTANCE, /* counted: to the marble that a long jump crosses */
    TRAIT_OVER_THIRD,
    TRAIT_OVER_OWN,
    TRAIT_OVER_OTHER,
    TRAIT_DIRECTION,
    TRAIT_BACKWARD = TRAIT_DIRECTION + STAR_DIRECTIONS,
    TRAIT_ALONG_ROW,
    TRAIT_TURNS,
    TRAIT_STOPS_EARLY,
    TRAIT_RECROSSES_START,
    TRAIT_THROUGH_FOREIGN,
    TRAIT_OUT_AND_BACK,
    TRAIT_NO_STEP,
    TRAIT_STRAY_MARBLES,
    TRAIT_FINISHERS, /* counted, from 2 */
    TRAIT_TO_HOLE,   /* its number */
    TRAIT_TO_AREA,   /* an Area */
    TRAIT_FROM_AREA, /* an Area */
    TRAIT_WHOLE_PATH,
    TRAIT_ODD_SEATS,
    TRAIT_PLAYERS,  /* counted, from 3 */
    TRAIT_FROM_HOLE /* its number */
} StarTrait;

typedef enum {
    KIND_STEP,
    KIND_HOP,
    KIND_CHAIN,
    KIND_PASS,
    KIND_FALSE_PATH /* an illegal move, written with its landings */
} MoveKind;

void checkers_examine(const Match *match, Query query, const char *move, MoveFeatures *features);
void checkers_write_trait(int trait, int value, Text *phrase);

#endif
