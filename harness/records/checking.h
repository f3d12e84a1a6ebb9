/* Playing a record through, move by move, into a game that can be stored. */
#ifndef QIREF_RECORDS_CHECKING_H
#define QIREF_RECORDS_CHECKING_H

#include "records/record.h"
#include "store/games.h"

/* Its owner calls checked_game_free. One can be checked into again and again. */
typedef struct {
    StoredGame game;
    StoredPly *plies;
    bool has_start; /* false if not even the position could be read, so that there is no game */
    int flaw_line;
    const char *flaw_rule; /* or NULL */
    Arena arena;
} CheckedGame;

/* `usual` holds where the record names no game or rules; if it `is_chosen`, its rules always do. */
void check_record(const Record *record, const Variant *usual, bool is_chosen, CheckedGame *checked);

void checked_game_free(CheckedGame *checked);

#endif
