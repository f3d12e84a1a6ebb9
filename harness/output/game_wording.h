/* Words for a stored game, in the user's language. Names are as they were stored, so the caller
 * makes them safe for where they go. */
#ifndef QIREF_OUTPUT_GAME_WORDING_H
#define QIREF_OUTPUT_GAME_WORDING_H

#include "store/games.h"

/* "Ann – Black": a side stands for a player who has no name. */
void text_add_players(Text *text, const StoredGame *game);

/* "Red won", "draw" or "unfinished". */
void text_add_result(Text *text, const StoredGame *game);

enum {
    SHORT_DATE_WIDTH = sizeof "2030-01-31 23:59" - 1
};

/* Adds the date to the minute, or the start of an imported game's. Returns its width in a terminal.
 */
int text_add_short_date(Text *text, const StoredGame *game);

#endif
