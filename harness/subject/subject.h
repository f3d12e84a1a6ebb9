/* The one interface through which the harness asks rule questions, of the reference or of anyone's
 * program. */
#ifndef QIREF_SUBJECT_H
#define QIREF_SUBJECT_H

#include "game/game.h"

enum {
    RULE_ID_SIZE = 64
};

typedef enum {
    QUERY_MOVES,
    QUERY_LEGAL,
    QUERY_POSITION,
    QUERY_CHECK,
    QUERY_RESULT,
    QUERY_UNDO,
    QUERY_VALID,
    QUERY_PERFT,
    QUERIES
} Query;

/* Indexed by Query; ends with NULL. */
extern const char *const query_names[];

/* About the state after `history` is played from `position`. Strings are in the game's spelling. */
typedef struct {
    Query query;
    Variant variant;
    const char *position;
    const char *history; /* "" for none */
    const char *move;    /* for QUERY_LEGAL; otherwise NULL */
    int number;          /* the plies of QUERY_UNDO or the depth of QUERY_PERFT */
} Question;

typedef enum {
    ANSWER_GIVEN,
    ANSWER_REFUSED,     /* it would not play ply `ply` of the history */
    ANSWER_UNSUPPORTED, /* `value` says what the subject lacks */
    ANSWER_BROKEN       /* a crash, a time-out or nonsense, which `value` describes */
} AnswerKind;

/* Equal answers have equal values: moves are sorted, positions are placements, and the others are
 * yes or no, a result, or a count in digits. All zero is ready to be asked into, again and again;
 * its owner frees `value`. */
typedef struct {
    AnswerKind kind;
    Text value;
    char rule[RULE_ID_SIZE]; /* the reason, or "" if none is given */
    int ply;
} Answer;

typedef struct Subject Subject;

struct Subject {
    const char *name;
    const Variant *follows; /* NULL if it answers under whatever variant a question has */
    uint64_t perft_limit;   /* larger counts are asked only of a deep run */
    void (*ask)(Subject *subject, const Question *question, Answer *answer);
    void (*free)(Subject *subject);
};

/* Starts an answer afresh. `rule` may be NULL. */
void answer_set(Answer *answer, AnswerKind kind, const char *value, const char *rule);

bool is_same_answer(const Answer *one, const Answer *other);

#endif
