/* Playing a record through, move by move, into a game that can be stored. */
#ifndef QIREF_RECORDS_CHECKING_H
#define QIREF_RECORDS_CHECKING_H

#include "records/record.h"
#include "store/games.h"

enum {
    MAX_WARNINGS = 3
};

/* Its owner calls checked_game_free. It may be reused for the next record. */
typedef struct {
    StoredGame game;
    StoredPly *plies;
    bool has_start; /* false if there is no game, as when not even the position could be read */
    int flaw_line;
    const char *flaw_rule; /* or NULL */
    bool has_ranks_from_1;
    const char *warnings[MAX_WARNINGS]; /* in the user's language */
    int warning_count;
    Arena arena;
} CheckedGame;

/* `usual` applies where the record names no game or rules. With `is_chosen` it also overrides the
 * record's Rules tag. No other thread may be running. */
void record_check(const Record *record, const Variant *usual, bool is_chosen, CheckedGame *checked);

void checked_game_free(CheckedGame *checked);

#endif
