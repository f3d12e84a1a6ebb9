/* What the names and the truth values in a decision table mean. */
#ifndef QIREF_CASES_TABLE_NAMES_H
#define QIREF_CASES_TABLE_NAMES_H

#include <stdbool.h>

/* The rows that give each column's example, in the order in which they are read. */
typedef enum {
    ROW_GAME,
    ROW_PROFILE,
    ROW_OPTIONS,
    ROW_RULE,
    ROW_ABOUT,
    ROW_NOTATION,
    ROW_POSITION,
    ROW_TURN,
    ROW_BOARD,
    ROW_HISTORY,
    ROW_MOVE,
    /* The texts of the move. Each row has the name of its notation. */
    ROW_ALGEBRAIC,
    ROW_ALGEBRAIC_NB,
    ROW_ALGEBRAIC_1,
    ROW_ALGEBRAIC_1_NB,
    ROW_EFFECT,
    ROW_REASON,
    EXAMPLE_ROWS
} ExampleRow;

/* The usual name, in English. */
const char *table_example_name(ExampleRow row);

enum {
    EFFECT_ROWS = 4
};

typedef enum {
    TRUTH_FALSE,
    TRUTH_TRUE,
    TRUTH_EITHER,
    TRUTH_UNREADABLE
} Truth;

Truth truth_read(const char *cell, bool in_effect_row);

/* The ExampleRow that a cell names, alone or before a colon or a bracket; or -1. */
int table_find_example(const char *cell);

/* The same for a name that more text follows. `rest` is then that text, from its separator. */
int table_find_example_prefix(const char *cell, const char **rest);

/* From 0 for "E1", which more words may follow, or for an effect in Chinese; or -1. */
int table_find_effect(const char *cell);

bool table_is_cause_name(const char *name);

/* Whether a row or a column of this name holds remarks for people. */
bool table_is_note_name(const char *name);

/* Whether a column of this name holds the names of the cases. */
bool table_is_id_name(const char *name);

#endif
