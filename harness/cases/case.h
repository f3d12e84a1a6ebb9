/* A case as it has been read, whether from a case file or from a column of a table. */
#ifndef QIREF_CASES_CASE_H
#define QIREF_CASES_CASE_H

#include "cases/rule_book.h"
#include "game/variant.h"

typedef enum {
    EFFECT_UNSTATED,
    EFFECT_STAY,
    EFFECT_MOVE,
    EFFECT_CAPTURE,
    EFFECT_WIN
} Effect;

/* Indexed by Effect; ends with NULL. */
extern const char *const effect_names[];
extern const char *const effect_meanings[]; /* messages of the catalogue */

/* From its name, its row such as E1, or Chinese; EFFECT_UNSTATED for any other text. */
Effect effect_read(const char *text);

/* One entry of expect.perft (depth, count) or expect.undo (plies, placement). */
typedef struct Numbered {
    int number;
    const char *value;
    struct Numbered *next;
} Numbered;

/* One of the texts under expect.text, in the order in which they were written. */
typedef struct MoveText {
    int notation;
    const char *text;
    struct MoveText *next;
} MoveText;

/* Values are spelled as a subject's answers are. NULL is no expectation. */
typedef struct {
    Effect effect;
    const Rule *reason;
    const char *position; /* a placement */
    const char *moves;    /* sorted */
    const char *check;
    const char *result;
    const char *valid;
    const char *malformed; /* a text that is no position */
    Numbered *perft;
    Numbered *undo;
    MoveText *texts;
} Expectation;

/* One entry of `depends`: another verdict under one value of an option, or else the game's words
 * for how the moves or the start change with a number. */
typedef struct Dependence {
    int option;
    const char *text; /* as it was written */
    int value;        /* of a verdict, as a Variant holds it */
    Effect effect;
    const char *result; /* NULL if the entry is no verdict */
    const Rule *reason;
    struct Dependence *next;
} Dependence;

typedef struct {
    const char *id;
    const char *about;  /* or NULL */
    const char *column; /* the id of the table column that it is an example of, or NULL */
    const char *file;
    int line;
    int rule_count;
    const Rule **rules; /* the first is the one that the case is about */
    VariantSet variants;
    const char *position;
    const char *history; /* "" for none */
    const char *move;    /* or NULL */
    Expectation expect;
    Dependence *dependences;
    int notation;      /* only in a draft: the one that is stated for its moves, or 0 */
    bool has_notation; /* only in a draft: some of its moves are not yet in the game's spelling */
} Case;

/* What the expected reason is the reason for. */
typedef enum {
    REASON_NONE,
    REASON_FOR_REFUSAL,
    REASON_FOR_RESULT,
    REASON_FOR_INVALIDITY
} ReasonUse;

const Game *case_game(const Case *c);
ReasonUse case_reason_use(const Case *c);

/* The effect that the reference gives a move. The match is left as it was. */
Effect effect_of(const Game *game, Match *match, const char *move);

/* Adds the moves that lead to the state which the case's expectations describe: its history, and
 * its move unless that stays. */
void case_write_played(const Case *c, Text *moves);

/* Changes with anything that the case asks or expects. */
uint64_t case_digest(const Case *c);

#endif
