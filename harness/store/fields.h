/*
 * A row's values, taken from left to right.
 *
 * Anyone may have edited the database, and a game takes only its own spelling, so each value is
 * read as a user's would be. A bad one spoils the transaction, and what is then returned is fit
 * only to be dropped.
 */
#ifndef QIREF_STORE_FIELDS_H
#define QIREF_STORE_FIELDS_H

#include "base/memory.h"
#include "game/game.h"
#include "store/database.h"

typedef struct {
    Store *store;
    Row *row;
    Arena *arena;      /* owns the strings that are taken */
    const char *thing; /* with the id, what an error calls the row */
    int64_t id;
    int column;
} Fields;

typedef bool Speller(const Game *game, const char *text, Text *spelled, Problem *problem);

/* For a query whose first value is the thing's id, which this takes. */
Fields fields_of(Store *store, Row *row, Arena *arena, const char *thing);

const char *take_text(Fields *fields);
int take_count(Fields *fields, int most);

/* The index of the value in a list that ends with NULL. */
int take_choice(Fields *fields, const char *const *choices);

/* Takes two values: the game's name, and the variant's as add_variant_name writes it. */
Variant take_variant(Fields *fields);

/* Such as with read_position or read_moves. */
const char *take_spelled(Fields *fields, const Game *game, Speller *spell);

/* Spoils the transaction with what is wrong with the thing. */
void report_damage(const Fields *fields, const char *format, ...) PRINTF_LIKE(2);

/* Adds the local time as the store writes it: 2030-01-31 23:59:59+08:00. */
void add_date_now(Text *date);

#endif
