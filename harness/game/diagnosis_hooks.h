/* The part of the game interface that helps to find out why a program is wrong. */
#ifndef QIREF_GAME_DIAGNOSIS_HOOKS_H
#define QIREF_GAME_DIAGNOSIS_HOOKS_H

#include "base/random.h"
#include "game/game.h"
#include "game/query.h"

enum {
    MAX_TRAITS = 32, /* the bits of MoveFeatures.counted */
    MAX_SUSPECTS = 32,
    NO_TRAIT = -1,
    NO_POINT = -1
};

typedef enum {
    SUSPECT_IGNORED, /* the program does not apply the rule that refuses this */
    SUSPECT_MOVE,    /* it lacks this kind of legal move on any board */
    SUSPECT_LINK,    /* it lacks this kind of step or hop, alone or in a chain */
    SUSPECT_EXACT,   /* it lacks just this move, between these points */
    SUSPECT_ABSENT,  /* it lacks the moving piece, which has not left its opening point */
    SUSPECT_PIECE,   /* it takes the piece on `point` for a reason to refuse */
    SUSPECT_ATTACKER /* it is wrong about whether the piece on `point` attacks a general */
} SuspectRole;

/* A fault that would explain a wrong answer. Its rule, role and detail identify it on any board. */
typedef struct {
    const char *rule;
    SuspectRole role;
    int detail; /* tells apart the faults under one rule, such as by side or direction */
    int point;  /* as BoardView numbers them, or NO_POINT */
} Suspect;

typedef struct {
    /* Such as the side, the piece or the direction; the most informative come first. */
    int16_t traits[MAX_TRAITS];
    uint32_t counted; /* a bit for each trait whose value n means "n or more" */
    /* The likeliest first. An illegal move's first is the rule that a program which allows it
     * breaks. A later one that is SUSPECT_IGNORED is a rule that programs often drop along with it.
     */
    Suspect suspects[MAX_SUSPECTS];
    int suspect_count;
    bool is_ambiguous;   /* its ends do not show which way a program would go */
    bool is_last_resort; /* it is legal only when no other move is, as a pass */
    /* For choosing cases, and 0 in a game that has no such thing. */
    bool is_masked;    /* a second rule refuses it too, so it tests neither */
    int shape;         /* from 1, of a move, whatever its side and direction */
    int zone;          /* from 1, of a mover whose rules change with the place where it stands */
    uint64_t presence; /* of a state: a bit for each kind of piece on each kind of point */
} MoveFeatures;

/* Starts with no trait and no suspect. */
void move_features_clear(MoveFeatures *features);

/* Past MAX_SUSPECTS, the suspect is dropped. */
void move_features_suspect(MoveFeatures *features, Suspect suspect);

/* Equal for the same fault on two boards. */
uint64_t suspect_key(const Suspect *suspect);

/* The first with that key, or NULL. */
const Suspect *move_features_find(const MoveFeatures *features, uint64_t key);

/* Whether a rule's id matches one of some globs, which are separated by spaces. */
bool rule_id_matches(const char *id, const char *globs);

struct DiagnosisHooks {
    /* Describes a move, or with NULL the state, as far as the query's answer depends on it. */
    void (*examine)(const Match *match, Query query, const char *move, MoveFeatures *features);

    /* Adds a phrase such as "Black only" in the user's language. */
    void (*write_trait_phrase)(int trait, int value, Text *phrase);

    /* The rule that a wrong answer about the state breaks, when nothing deeper explains it. `cited`
     * is the rule that the case is about, or "". */
    const char *(*rule_of_answer)(const Match *match, Query query, const char *right,
                                  const char *given, const char *cited);

    /* Adds one of the positions that are simpler, as by a piece fewer, valid or not; false past
     * the last. */
    bool (*write_simpler_position)(const char *position, int index, Text *simpler);

    /* Adds one of the parts of a move, with the position that it starts from; false past the last.
     * NULL if the game's moves have no parts. */
    bool (*write_move_part)(const Match *match, const char *move, int index, Text *position,
                            Text *part);

    /* Adds a position that is valid more often than not. */
    void (*write_random_position)(const Variant *variant, Random *random, Text *position);

    /* The rest are NULL in a game whose suspects have no points. */

    int (*origin)(const char *move);

    /* Adds a phrase such as "the cannon on f7" in the user's language. */
    void (*write_piece)(const Match *match, int point, Text *phrase);

    /* Restates an attack as a capture, which any program can be asked about. Adds the position
     * after `move`, unless that is NULL, with an ordinary piece in place of the general that the
     * piece on `point` may attack; and the move that takes it. False if no such position could
     * occur, and then it adds one that could not, if any. */
    bool (*write_attack)(const Match *match, const char *move, int point, Text *position,
                         Text *capture);

    /* Adds the position after a move that is on the board, legal or not, with the turn unchanged.
     */
    void (*write_tried_position)(const Match *match, const char *move, Text *position);
};

#endif
