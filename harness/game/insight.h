/* The part of the game interface that helps to find out why a program is wrong. */
#ifndef QIREF_INSIGHT_H
#define QIREF_INSIGHT_H

#include "base/random.h"
#include "game/game.h"

enum {
    MAX_TRAITS = 22,
    MAX_SUSPECTS = 16,
    NO_TRAIT = -1
};

/* A rule that comes near to refusing a legal move, in the way that `detail` tells apart. */
typedef struct {
    const char *rule;
    int16_t detail;
    int16_t doubt; /* from 0; each step asks for half as much evidence again before it is blamed */
} Suspect;

typedef struct {
    /* Such as the side, the piece or the direction; the first ones say the most. */
    int16_t traits[MAX_TRAITS];
    Suspect suspects[MAX_SUSPECTS];
    int suspect_count;
} Clues;

/* A detail below 0 stands for any. */
bool has_suspect(const Clues *clues, Suspect suspect);

struct Insight {
    /* Describes a move, or with NULL the state. Only a legal move has suspects. */
    void (*examine)(const Match *match, const char *move, Clues *clues);

    /* Adds a phrase such as "Black only" in the user's language. */
    void (*add_trait)(int trait, int value, Text *phrase);

    /* The rule to blame for a wrong answer to a query, by its name, when nothing names a better. */
    const char *(*rule_of_query)(const Match *match, const char *query);

    /* Whether a fault in one rule could look like a fault in another, in this position. No chain
     * of these leads back to its start. */
    bool (*can_spoil)(const char *fault, const char *symptom, const char *position);

    /* Adds one of the positions that have a piece fewer, valid or not; false past the last. */
    bool (*add_simpler)(const char *position, int index, Text *simpler);

    /* Adds a position that is valid more often than not. */
    void (*add_random_position)(Random *random, Text *position);
};

#endif
