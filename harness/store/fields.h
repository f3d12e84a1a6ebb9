/*
 * A row's values, read from left to right.
 *
 * Anyone may have edited the database, and a game takes only its own spelling, so each value is
 * read as a user's would be. A bad one fails the transaction, and what is then returned must not be
 * used.
 */
#ifndef QIREF_STORE_FIELDS_H
#define QIREF_STORE_FIELDS_H

#include "base/memory.h"
#include "game/game.h"
#include "store/database.h"

/* What an error calls the row. */
typedef enum {
    ROW_RUN,
    ROW_FAILURE,
    ROW_CAUSE,
    ROW_GAME
} RowKind;

typedef struct {
    Store *store;
    Row *row;
    Arena *arena; /* owns the strings that are read */
    RowKind kind;
    int64_t id;
    int column;
} Fields;

typedef bool Speller(const Game *game, const char *text, Text *spelled, Problem *problem);

/* For a query whose first value is the row's id, which this reads. */
Fields fields_of(Store *store, Row *row, Arena *arena, RowKind kind);

const char *fields_read_text(Fields *fields);
int fields_read_count(Fields *fields, int most);

/* The index of the value in a list that ends with NULL. */
int fields_read_choice(Fields *fields, const char *const *choices);

/* Reads two values: the game's name, and the variant's as text_add_variant_name writes it. */
Variant fields_read_variant(Fields *fields);

/* Such as with read_position or read_moves. */
const char *fields_read_spelled(Fields *fields, const Game *game, Speller *spell);

/* Fails the transaction, saying why the row is damaged. The caller translates the format. */
void fields_fail(const Fields *fields, const char *format, ...) PRINTF_LIKE(2);

/* Adds the local time as the store writes it: 2030-01-31 23:59:59+08:00. */
void text_add_date_now(Text *date);

#endif
