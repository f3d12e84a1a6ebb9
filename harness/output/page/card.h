/* The details that a cell of the page's matrix links to. */
#ifndef QIREF_OUTPUT_PAGE_CARD_H
#define QIREF_OUTPUT_PAGE_CARD_H

#include "cases/rule_book.h"
#include "store/findings.h"
#include "store/runs.h"

/* One program's latest run, for one game. */
typedef struct {
    const Game *game;
    const StoredRun *run;
    Findings findings;
} ProgramRun;

/* A cell's link has its card's id after this, so that the card can lead back. */
#define CELL_ID_PREFIX "cell-"

/* Adds the id of the card for a rule, which is NULL for the cases that cite none. */
void text_add_card_id(Text *html, const ProgramRun *program, const Rule *rule);

/* The same for a cause. The first cause that shows a rule broken has that rule's id. */
void text_add_cause_card_id(Text *html, const ProgramRun *program, const StoredCause *cause);

/* The diagnosis, with its board. */
void text_add_cause_card(Text *html, const ProgramRun *program, const StoredCause *cause);

/* Both languages of a cause's title and of its meaning. `rule` may be NULL. */
void text_add_html_cause_title(Text *html, CauseKind kind, const Rule *rule);
void text_add_html_cause_meaning(Text *html, CauseKind kind, const Rule *rule);

/* For a rule that is not broken: its counts, shown only when its cell is chosen. */
void text_add_count_card(Text *html, const ProgramRun *program, const Rule *rule,
                         const Finding *finding);

/* The empty board that the game's cards share. */
void text_add_board_definition(Text *html, const Game *game);

/* "N passed, N failed, N skipped" and any other counts, for text_add_html_bilingual with a
 * CaseCounts. */
void text_add_case_counts(Text *text, const void *counts);

#endif
