/* What stands above a game's moves: PGN's tags, or lines such as "红方：许银川". */
#ifndef QIREF_RECORDS_PGN_TAGS_H
#define QIREF_RECORDS_PGN_TAGS_H

#include "records/record.h"

/* Reads the tag [Name "value"] at the start of the text. Returns its length, or 0 if it is none. */
size_t pgn_read_tag(const char *text, Text *name, Text *value);

/* The same for a heading that names a player, the date or the like. It ends at the next one. */
size_t pgn_read_heading(const char *text, Text *name, Text *value);

/* The same for the start of a line such as "position fen … moves …", "startpos moves …" or a bare
 * FEN. The position is left empty by a line that begins with "moves". */
size_t pgn_read_position_line(const char *line, Text *position);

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
