/* What stands above a game's moves: PGN's tags, or lines such as "红方：许银川". */
#ifndef QIREF_RECORDS_PGN_TAGS_H
#define QIREF_RECORDS_PGN_TAGS_H

#include "records/record.h"

/* Reads the tag [Name "value"] at the start of the text. Returns its length, or 0 if it is none. */
size_t read_tag(const char *text, Text *name, Text *value);

/* Reads a whole line that names a player, the date or the like. False if it is none. */
bool read_heading(const char *line, Text *name, Text *value);

/* Adds a tag as a line of PGN. */
void add_tag(Text *pgn, const char *name, const char *value);

/* The game that a Game tag names, or NULL. */
const Game *game_named(const char *value);

/* The name of the tag for a side's player, such as Red or Player3. */
void add_player_tag_name(Text *name, const char *side);

#endif
