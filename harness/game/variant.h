/* Choosing a game's profile and options by name. */
#ifndef QIREF_GAME_VARIANT_H
#define QIREF_GAME_VARIANT_H

#include "game/game.h"

/* The same options under one or more profiles, as a case states them. */
typedef struct {
    Variant base;
    unsigned profiles; /* a bit for each of the game's profiles */
} VariantSet;

/* The game's default profile alone, with every option at its default. */
VariantSet variant_set_default(const Game *game);

/* Replaces the profiles with those in a list of words. */
bool variant_set_read_profiles(VariantSet *set, const char *names, Problem *problem);

/* Sets an option, which one of the profiles must have. */
bool variant_set_read_option(VariantSet *set, const char *name, const char *value,
                             Problem *problem);

/* The same for each NAME=VALUE in a list of words. */
bool variant_set_read_options(VariantSet *set, const char *settings, Problem *problem);

/* Gives the variants one after another; *cursor starts at 0. Options that a variant's profile does
 * not have are at their default. */
bool variant_set_next(const VariantSet *set, int *cursor, Variant *variant);

bool is_same_variant(const Variant *one, const Variant *other);

typedef struct {
    char text[16];
} OptionValue;

OptionValue variant_option(const Variant *variant, int option);

/* The value of an option that is a number. */
int variant_number(const Variant *variant, int option);

/* Moves an option on to the next of its usual values. False if that is the default again. */
bool variant_cycle_option(Variant *variant, int option);

/* Adds the profile's name, then NAME=VALUE for each option that is not at its default. */
void text_add_variant_name(Text *text, const Variant *variant);

/* Reads what text_add_variant_name writes. */
bool variant_read_name(const Game *game, const char *name, Variant *variant, Problem *problem);

#endif
