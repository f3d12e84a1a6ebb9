/* The one interface through which the harness asks rule questions, of the reference or of anyone's
 * program. */
#ifndef QIREF_SUBJECT_SUBJECT_H
#define QIREF_SUBJECT_SUBJECT_H

#include "game/game.h"
#include "game/query.h"

enum {
    RULE_ID_SIZE = 64,
    CANNOT_BE_ASKED = -1
};

/* About the state after `history` is played from `position`. Strings are in the game's spelling. */
typedef struct {
    Query query;
    Variant variant;
    const char *position;
    const char *history; /* "" for none */
    const char *move; /* for QUERY_LEGAL and QUERY_WRITE, and the one that QUERY_READ should give */
    int number;       /* the plies of QUERY_UNDO, the depth of QUERY_PERFT, or a notation */
    /* For QUERY_READ. For QUERY_VALID, a malformed text to ask about in place of the position.
     * Otherwise NULL. */
    const char *text;
    /* For QUERY_MOVES: if above 0, the question is only which of so many moves are legal. sample.h
     * says which those are. */
    int sample;
} Question;

typedef enum {
    ANSWER_GIVEN,
    ANSWER_REFUSED,     /* it would not play ply `ply` of the history, or that attempt is legal */
    ANSWER_UNSUPPORTED, /* `value` names the query or hello word at fault, if any does */
    ANSWER_BROKEN       /* a crash, a time-out or nonsense, which the lines of `value` describe */
} AnswerKind;

/* Equal answers have equal values: moves are sorted, positions are placements, and the others are
 * yes or no, a result, a count in digits, or a move or "none"; a move's text is as it was given.
 * All zero is ready to be asked into, again and again; its owner frees `value`. */
typedef struct {
    AnswerKind kind;
    Text value;
    char rule[RULE_ID_SIZE]; /* the reason, or "" if none is given */
    int ply;
} Answer;

/* The name of an adapter that gives none. */
#define NAMELESS "adapter"

/* The value of an ANSWER_UNSUPPORTED from a subject that has stopped, or given up the query. */
#define NO_LONGER_ASKED "stopped"

/* The values of an ANSWER_UNSUPPORTED from an engine. text_add_skip_reason says what each means. */
#define ENGINE_SKIP_QUERY "engine-query"
#define ENGINE_SKIP_START "engine-start"
#define ENGINE_SKIP_INVALID "engine-invalid"
#define ENGINE_SKIP_REFUSED "engine-refused"
#define ENGINE_SKIP_DEAD "engine-dead"
#define ENGINE_SKIP_HOUSE_RULE "engine-house-rule"
#define ENGINE_SKIP_NO_RULINGS "engine-no-rulings"
#define ENGINE_SKIP_UNCLEAR "engine-unclear"

typedef struct Subject Subject;

/* One thread at a time may use a subject. */
struct Subject {
    const char *name;
    const char *command;    /* that starts it; NULL for the reference */
    const char *route;      /* a sentence on how an engine is asked; NULL for other subjects */
    const Variant *follows; /* NULL if it answers under whatever variant a question has */
    Dialect dialect;        /* how it spells positions and moves; questions and answers use ours */
    const char *seatings;   /* the only ones that it supports, as words; NULL for all */
    bool is_start_only;     /* it takes no position but the opening */
    bool takes_attempts;    /* its hello says attempts=yes */
    bool samples_lists;     /* it lists no moves, and is asked about only some, one by one */
    uint64_t perft_limit;   /* larger counts are asked only of a deep run */
    size_t requests;        /* that it has been sent */
    const char *stopped;    /* why it can be asked no more, or NULL */
    const char *given_up;   /* why some query is put to it no more, or NULL */

    void (*ask)(Subject *subject, const Question *question, Answer *answer);

    /* About how many requests the question would take, or CANNOT_BE_ASKED. */
    int (*cost)(const Subject *subject, const Question *question);

    /* Another of the same, for another thread. A program's has its own process and answers. */
    Subject *(*clone)(const Subject *subject);
    void (*free)(Subject *subject);
};

/* Whether it asks to write or to read an algebraic notation. */
bool question_is_algebraic(const Question *question);

/* Starts an answer afresh. `rule` may be NULL. */
void answer_set(Answer *answer, AnswerKind kind, const char *value, const char *rule);

/* With or without the reasons. */
bool is_same_value(const Answer *one, const Answer *other);
bool is_same_answer(const Answer *one, const Answer *other);

#endif
