/* The part of the game interface that helps to find out why a program is wrong. */
#ifndef QIREF_GAME_DIAGNOSIS_HOOKS_H
#define QIREF_GAME_DIAGNOSIS_HOOKS_H

#include "base/random.h"
#include "game/game.h"
#include "game/query.h"

enum {
    MAX_TRAITS = 32, /* the bits of MoveFeatures.counted */
    MAX_SUSPECTS = 20,
    NO_TRAIT = -1
};

/* A rule that a program may have applied too widely when it refuses a legal move. */
typedef struct {
    const char *rule;
    int16_t detail;  /* distinguishes different faults in one rule, such as by direction */
    int16_t penalty; /* from 0; each step needs 1.5 times the evidence before the rule is blamed */
} Suspect;

typedef struct {
    /* Such as the side, the piece or the direction; the most informative come first. */
    int16_t traits[MAX_TRAITS];
    Suspect suspects[MAX_SUSPECTS];
    int suspect_count;
    uint32_t counted; /* a bit for each trait whose value n means "n or more" */
} MoveFeatures;

/* A detail below 0 stands for any. */
bool move_features_have_suspect(const MoveFeatures *features, Suspect suspect);

/* Whether a rule's id matches one of some globs, which are separated by spaces. */
bool rule_id_matches(const char *id, const char *globs);

struct DiagnosisHooks {
    /* Describes a move, or with NULL the state. Only a legal move has suspects. */
    void (*examine)(const Match *match, const char *move, MoveFeatures *features);

    /* Adds a phrase such as "Black only" in the user's language. */
    void (*write_trait_phrase)(int trait, int value, Text *phrase);

    /* The rule to blame for a wrong answer to a query, when nothing names a better.
     * `given` is that answer, or "" if it is not known. */
    const char *(*rule_of_query)(const Match *match, Query query, const char *given);

    /* The rule to blame when a program allows the move, which is mostly the one that refuses it;
     * NULL if it is legal. */
    const char *(*rule_of_move)(const Match *match, const char *move);

    /* Whether a fault in one rule could look like a fault in another, in this position. Of two
     * rules that can cause each other's symptoms, the one that is broken more consistently is
     * blamed. */
    bool (*can_cause)(const char *fault, const char *symptom, const char *position);

    /* Adds one of the positions that are simpler, as by a piece fewer, valid or not; false past
     * the last. */
    bool (*write_simpler_position)(const char *position, int index, Text *simpler);

    /* Adds one of the parts of a move, with the position that it starts from; false past the last.
     * NULL if the game's moves have no parts. */
    bool (*write_move_part)(const Match *match, const char *move, int index, Text *position,
                            Text *part);

    /* Adds a position that is valid more often than not. */
    void (*write_random_position)(Random *random, Text *position);
};

#endif
