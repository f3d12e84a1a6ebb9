/* What lies behind a cell of the page's matrix. */
#ifndef QIREF_OUTPUT_PAGE_CARD_H
#define QIREF_OUTPUT_PAGE_CARD_H

#include "cases/rule_book.h"
#include "store/findings.h"
#include "store/runs.h"

/* One implementation's latest run, for one game. */
typedef struct {
    const Game *game;
    const StoredRun *run;
    Findings findings;
} Entrant;

/* Adds the id of the card for a rule, which is NULL for the cases that cite none. */
void add_card_id(Text *html, const Entrant *entrant, const Rule *rule);

/* For a rule that is blamed: the diagnosis, with its board. */
void add_fault_card(Text *html, const Entrant *entrant, const Rule *rule, const Finding *finding);

/* For any other: its counts, shown only when its cell is chosen. */
void add_count_card(Text *html, const Entrant *entrant, const Rule *rule, const Finding *finding);

/* The empty board that the game's cards share. */
void add_board_definition(Text *html, const Game *game);

/* "N passed, N failed, N skipped", for add_in_both with an array of counts. */
void add_counts(Text *text, const void *counts);

#endif
