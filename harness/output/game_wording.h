/* Words for a stored game, in the user's language. Names are as they were stored, so the caller
 * makes them safe for where they go. */
#ifndef QIREF_OUTPUT_GAME_WORDING_H
#define QIREF_OUTPUT_GAME_WORDING_H

#include "store/games.h"

/* "Ann – Black": a side stands for a player who has no name. */
void text_add_players(Text *text, const StoredGame *game);

/* "Ann won as Red", "Red won", "draw" or "unfinished". */
void text_add_result(Text *text, const StoredGame *game);

/* The word for a time-out, a resignation or an agreement; NULL for any other reason. */
const char *game_reason_word(const char *reason);

/* An option and its value as a player would say them, such as "Hops: long". */
void text_add_option_words(Text *text, const Variant *variant, int option);

/* The profile, and each option that is not at its default, likewise. */
void text_add_variant_words(Text *text, const Variant *variant);

/* A rule's sentence, with those words in place of each NAME=VALUE. */
void text_add_rule_words(Text *text, const Game *game, const char *sentence);

enum {
    SHORT_DATE_WIDTH = sizeof "2030-01-31 23:59" - 1
};

/* Adds the date to the minute, or the start of an imported game's. Returns its width in a terminal.
 */
int text_add_short_date(Text *text, const StoredGame *game);

#endif
