/* What stands above a game's moves: PGN's tags. */
#ifndef QIREF_RECORDS_PGN_TAGS_H
#define QIREF_RECORDS_PGN_TAGS_H

#include "records/record.h"

/* Reads the tag [Name "value"] at the start of the text. Returns its length, or 0 if it is none. */
size_t pgn_read_tag(const char *text, Text *name, Text *value);

/* A bit of its own for each tag that qiref understands, and 0 for any other. */
unsigned pgn_tag_bit(const char *name);

enum {
    SINGLE_TAGS = 0x1F /* the bits of those that no game has twice */
};

/* Adds a tag as a line of PGN, with its control characters escaped. */
void text_add_pgn_tag(Text *pgn, const char *name, const char *value);

/* The game that a Game tag names, or NULL. */
const Game *pgn_game_named(const char *value);

/* The name of the tag for a side's player, such as Red or Player3. */
void text_add_player_tag_name(Text *name, const char *side);

#endif
